import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { hexapla } from '../lib/testing/command.ts'
import { expect, expectAccessible, test } from './app.ts'
import { expectSaved, importRows, invite, openReview, PHONE, press, ROW, startReview } from './gloss.ts'
import { doubleTap } from './rating.ts'

test('a reviewer corrects by keyboard without a connection, and the owner exports it', async ({
  page,
  app,
  browser,
}) => {
  const context = await browser.newContext()
  const reviewer = await context.newPage()
  await reviewer.goto(await startReview(page, app, 'keys'))
  await expect(reviewer.getByRole('main')).toHaveAttribute('aria-busy', 'false')
  await expectAccessible(reviewer)
  await reviewer.route('**/api/review/**', (route) => route.abort())

  await press(reviewer, `n ${'ArrowRight '.repeat(8)}Enter ${'ArrowRight '.repeat(6)}Enter`)
  for (let term = 0; term < 2; term++) {
    const isWrong = (await reviewer.getByTestId('term').innerText()).startsWith('nation')
    await press(reviewer, isWrong ? 'm ArrowLeft Shift+ArrowLeft Enter' : 'a')
  }
  await reviewer.reload()
  await expect(reviewer.getByTestId('save-status')).toContainText('3 waiting')
  await reviewer.unrouteAll()
  await expect(reviewer.getByText('The sample is judged and saved')).toBeVisible()
  await context.close()

  await page.goto('/datasets/keys?tab=review')
  await expect(page.getByTestId('precision')).toContainText('50.0% 95% interval 9.5% to 90.5%')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Export corrections' }).click()
  await page.locator('main a[href="/datasets/keys-corrected"]').first().click()
  await page.getByRole('link', { name: 'keys', exact: true }).click()
  await expect(page.getByText('The <Akwakora> loves the <ɔman kɛse> and the <asuo>.')).toBeVisible()
  expect(hexapla('verify', join(app.workspace, 'datasets/keys-corrected')).status).toBe(0)
})

test('one press gives one verdict, on the term that was shown', async ({ page, app, browser }) => {
  const rows = ['a', 'b', 'c'].map((id) => ({ id, ...ROW }))
  const reviewer = await openReview(browser, await startReview(page, app, 'presses', rows), PHONE)
  const accept = reviewer.getByRole('button', { name: /^Accept/ })
  const expectTerm = async (number: number) => {
    await expectSaved(reviewer, number - 1)
    await expect(reviewer.getByRole('heading', { level: 2 })).toContainText(`Term ${number} of`)
  }
  const place = await accept.boundingBox()
  await doubleTap(reviewer, accept)
  await expectTerm(2)
  expect(await accept.boundingBox()).toEqual(place)
  await press(reviewer, 'Space')
  await expectTerm(2)

  await reviewer.getByRole('button', { name: 'Next' }).focus()
  while (!(await accept.evaluate((button) => button === document.activeElement))) {
    await press(reviewer, 'Tab')
    await expect(reviewer.getByTestId('term')).toContainText('nation')
  }
  for (let repeat = 0; repeat < 4; repeat++) await reviewer.keyboard.down('Enter')
  await reviewer.keyboard.up('Enter')
  await expectTerm(3)
  await press(reviewer, 'ArrowDown')
  await expect(reviewer.getByTestId('term')).toContainText('nation')
  await reviewer.context().close()
})

test('on a phone, a long line shows its lit words, the picker and the buttons at once', async ({
  page,
  app,
  browser,
}) => {
  const row = Object.fromEntries(
    Object.entries(ROW).map(([column, text]) => [
      column,
      (column.startsWith('twi') ? 'Na afei nso, ' : 'And then, ').repeat(40) + text,
    ]),
  )
  const reviewer = await openReview(browser, await startReview(page, app, 'touch', [row]), PHONE)
  const button = (name: RegExp) => reviewer.getByRole('button', { name })
  const expectOnScreen = async () => {
    await expect(reviewer.locator('[data-lit]')).toHaveCount(2)
    for (const lit of await reviewer.locator('[data-lit]').all())
      await expect(lit).toBeInViewport({ ratio: 0.9 })
    expect(
      await reviewer.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([360, 640])
  }
  await expectOnScreen()
  await button(/^Reject/).tap()
  await button(/^Move/).tap()
  await expectOnScreen()
  for (const name of [/^ɔman$/, /^kɛse$/]) await button(name).tap()
  await expectAccessible(reviewer)
  await button(/^Use/).tap()
  await expectSaved(reviewer, 2)
  await reviewer.context().close()
  await page.goto('/datasets/touch?verdict=rejected')
  await expect(page.locator('[data-number]')).toHaveText(['nation', 'ɔman kɛse'])
  await page.getByText('old man', { exact: true }).hover()
  await expect(page.getByRole('tooltip').getByRole('deletion')).toHaveText('Akwakora')
})

test('a term whose words went to another says so, and cannot be accepted', async ({ page, app, browser }) => {
  const reviewer = await openReview(browser, await startReview(page, app, 'taken'))
  await press(reviewer, `a m ${'ArrowLeft '.repeat(3)}ArrowLeft`)
  await expect(reviewer.getByText('This takes the brackets from “old man”')).toBeVisible()
  await press(reviewer, 'Enter')
  await expect(reviewer.getByTestId('term')).toContainText(/old man.*Akwakora now the words of “nation”/)
  await expect(reviewer.getByRole('button', { name: /^Accept/ })).toBeDisabled()
  await press(reviewer, 'a r')
  await expect(reviewer.getByText('judged and saved')).toBeVisible()
  await reviewer.context().close()
  await page.goto('/datasets/taken?tab=review')
  await expect(page.getByRole('link', { name: /^\d+ \w+ed$/ })).toHaveText(['1 rejected', '1 moved'])
})

test('the owner starts a review once, settles a dispute, and leaves a reviewer out', async ({
  page,
  app,
  browser,
}) => {
  importRows(app, 'disputed')
  await page.goto('/datasets/disputed?tab=review')
  await page.getByRole('button', { name: 'Start a review' }).dblclick()
  await expect(page.getByRole('button', { name: /^Copy link/ })).toHaveCount(1)
  for (const [name, keys] of Object.entries({ Lenient: 'a a', Strict: 'a r' })) {
    const reviewer = await (await browser.newContext()).newPage()
    await reviewer.goto(await invite(page, app, 'disputed', name))
    await expect(reviewer.getByRole('main')).toHaveAttribute('aria-busy', 'false')
    await press(reviewer, keys)
    await expectSaved(reviewer, 2)
    await reviewer.context().close()
  }
  await page.reload()
  const precision = page.getByTestId('precision')
  await expect(precision).toContainText('75.0%')
  await expect(page.getByTestId('agreement')).toContainText('1 of 2 pairs')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Leave out Strict' }).dblclick()
  await expect(precision).toContainText('100.0% 95%')
  await page.getByRole('button', { name: 'Count Strict again' }).click()
  await page.getByRole('button', { name: /Rejected No brackets Strict/ }).dblclick()
  await expect(precision).toContainText('50.0% 95%')
  await expect(page.getByRole('article')).toContainText('Settled')
})

test('verdicts outlast a rebuild, the reviewer is told of it, and stranded ones can be exported', async ({
  page,
  app,
  browser,
}) => {
  const other = Object.fromEntries(Object.entries(ROW).map(([column, text]) => [column, `${text} Amen.`]))
  const rows = [
    { id: 'a', ...ROW },
    { id: 'b', ...other },
  ]
  const reviewer = await openReview(browser, await startReview(page, app, 'rebuilt', rows))
  await press(reviewer, 'a r a')
  await expectSaved(reviewer, 3)
  importRows(app, 'rebuilt', [{ id: 'renumbered', ...ROW }])
  await reviewer.evaluate(() => window.dispatchEvent(new Event('focus')))
  await reviewer.getByRole('link', { name: 'Go on with the new one' }).click()
  await expect(reviewer.getByText(/No longer counted.*1 verdict of yours/)).toBeVisible()
  await expect(reviewer.getByText('judged and saved')).toBeVisible()
  await reviewer.context().close()

  await page.goto('/datasets/rebuilt?tab=review')
  await expect(page.getByTestId('precision')).toContainText('50.0%')
  await page.getByRole('link', { name: 'List them' }).click()
  await expect(page.getByRole('list', { name: 'Stranded verdicts' })).toContainText(
    'The <old man> loves the nation and the river. Amen.',
  )
  await expectAccessible(page)
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'CSV' }).click()
  expect(readFileSync(await (await download).path(), 'utf8').match(/counted|stranded/g)).toEqual([
    'counted',
    'counted',
    'stranded',
  ])
})

test('a preview stores nothing, and a deletion says what it strands and leaves it listed', async ({
  page,
  app,
  browser,
}) => {
  const reviewer = await openReview(browser, await startReview(page, app, 'doomed'))
  await press(reviewer, 'r')
  await expectSaved(reviewer, 1)
  await page.goto('/datasets/doomed?tab=review')
  await page.goto((await page.getByRole('link', { name: 'Preview' }).getAttribute('href'))!)
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false')
  await press(page, 'a')
  await expect(page.getByRole('heading', { level: 2 })).toContainText('Term 2 of')

  await page.goto('/datasets/doomed')
  await page.getByRole('button', { name: /^Delete/ }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('It has 1 verdict by 1 reviewer.')
  await dialog.getByRole('button', { name: /^Delete/ }).click()
  await page.getByRole('link', { name: 'Review of doomed' }).click()
  await expect(page.getByRole('list', { name: 'Stranded verdicts' })).toContainText(
    'Rejected by Reviewer 1, in place of Akwakora',
  )
  await reviewer.evaluate(() => window.dispatchEvent(new Event('focus')))
  await expect(reviewer.getByText('This dataset is no longer here')).toBeVisible()
  await reviewer.context().close()
})
