import { gzipSync } from 'node:zlib'
import type { Locator } from '@playwright/test'
import { expect, expectAccessible, test } from './app.ts'
import { campaignOn, centreOf, expectItem, expectStatus, openLink } from './rating.ts'

test('an owner makes a campaign from a view, follows it, revokes a link and closes it', async ({
  page,
  browser,
}) => {
  await page.goto('/campaigns/new')
  const choice = await page
    .getByRole('link', { name: /\d+ chains/ })
    .first()
    .getAttribute('href')
  await page.goto(`/datasets/${choice!.split('=')[1]}?difficulty=easy`)
  await page.getByRole('link', { name: 'Collect ratings' }).click()
  await expect(page.getByLabel('Sample size')).toHaveValue('50')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Create campaign' }).click()
  await expect(page.getByText('No ratings yet')).toBeVisible()
  await expect(page.getByText('where difficulty is easy, stratified by difficulty')).toBeVisible()

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.getByRole('button', { name: 'Copy link of Annotator 1' }).click()
  const link = await page.evaluate(() => navigator.clipboard.readText())
  const annotator = await (await browser.newContext()).newPage()
  await openLink(annotator, link)
  expect(annotator.url()).not.toContain('token')
  await annotator.keyboard.press('4')
  await expect(page.getByRole('img', { name: /Ratings by score.*4: 1/ })).toBeVisible()
  await expect(page.getByText('Because no item has been scored by two annotators')).toBeVisible()
  await expectAccessible(page)

  await page.getByLabel('Name for a new link').fill('Fourth')
  await page.getByRole('button', { name: 'Add a link' }).click()
  await expect(page.getByRole('link', { name: 'Open as Fourth' })).toBeVisible()
  await page.getByRole('button', { name: 'Rename Fourth' }).click()
  await page.getByRole('dialog').getByLabel('Name').fill('Last')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('link', { name: 'Open as Last' })).toBeVisible()

  /** A second click in the same place, once the first has had its effect. */
  const clickTwice = async (name: string, effect: Locator) => {
    const button = page.getByRole('button', { name })
    await button.scrollIntoViewIfNeeded()
    const { x, y } = await centreOf(button)
    await page.mouse.click(x, y)
    await expect(effect).toBeVisible()
    await page.mouse.click(x, y)
  }
  await clickTwice('Close campaign', page.getByRole('button', { name: 'Reopen' }))
  await annotator.reload()
  await expect(annotator.getByText('Thank you for taking part')).toBeVisible()
  await page.getByRole('button', { name: 'Reopen' }).click()
  await expectItem(annotator, 2)
  await expect(page.getByRole('button', { name: 'Reopen' })).toBeHidden()
  await clickTwice('Revoke the link of Annotator 1', page.getByText('Revoked'))
  await page.reload()
  await expect(page.getByText('Revoked')).toBeVisible()
  await annotator.reload()
  await expect(annotator.getByText('This link has been revoked')).toBeVisible()
  await annotator.context().close()
})

test('an annotator rates by key, changes an answer and resumes elsewhere, on a light page', async ({
  page,
  app,
  browser,
}) => {
  const campaign = await campaignOn(app)
  await openLink(page, campaign.link)
  await expect(page.getByText('Read the source, then its translation')).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.down('2')
  await page.keyboard.down('2')
  await page.keyboard.up('2')
  await expectItem(page, 2)
  await page.keyboard.press('x')
  await page.getByRole('button', { name: /^3 Much/ }).dblclick()
  await expectItem(page, 4)
  await page.dispatchEvent('body', 'keydown', { key: '1', isComposing: true })
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key)
  await expect(page.getByRole('button', { name: /^2 Little/ })).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('5')
  await expectItem(page, 4)
  await expectStatus(page, '3 saved')
  expect(campaign.ratings()).toEqual(
    expect.arrayContaining([{ score: 5 }, { cannotJudge: true }, { score: 3 }]),
  )

  const elsewhere = await (await browser.newContext({ serviceWorkers: 'block' })).newPage()
  const scripts: Promise<Buffer>[] = []
  const fonts: string[] = []
  elsewhere.on('response', (response) => {
    if (response.request().resourceType() === 'font') fonts.push(response.url())
    if (response.request().resourceType() === 'script') scripts.push(response.body())
  })
  await openLink(elsewhere, campaign.link)
  await expectItem(elsewhere, 4)
  const bodies = await Promise.all(scripts)
  expect(bodies.join('')).not.toMatch(/duckdb/i)
  expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThan(170_000)
  await elsewhere.waitForLoadState('networkidle')
  expect(fonts.filter((url) => !/noto-(sans|serif)-latin/.test(url))).toEqual([])
  await elsewhere.context().close()
})

test('markup and formulas in a comment stay text, and keys typed there rate nothing', async ({
  page,
  app,
}) => {
  const campaign = await campaignOn(app)
  const comment = '=1+2 <img src=x onerror="throw 1"></script><b>x</b>'
  await openLink(page, campaign.link)
  await page.keyboard.press('c')
  await page.keyboard.type(comment)
  await expectItem(page, 1)
  await page.getByRole('button', { name: /^4 Most/ }).click()
  await expect.poll(campaign.ratings).toEqual([{ score: 4, comment }])
  await openLink(page, campaign.link)
  await page.keyboard.press('ArrowLeft')
  await expect(page.getByLabel('Comment')).toHaveValue(comment)

  await page.goto(`/campaigns/${campaign.id}`)
  await expect(page.getByText(comment)).toBeVisible()
  const csv = await page.request.get((await page.getByRole('link', { name: 'CSV' }).getAttribute('href'))!)
  expect(await csv.text()).toContain(`"'=1+2 <img`)
})

test('a held Enter, or Space after a click, answers once, and a score can be cleared on any layout', async ({
  page,
  app,
}) => {
  const campaign = await campaignOn(app)
  await openLink(page, campaign.link)
  await page.getByRole('button', { name: /^4 Most/ }).click()
  await page.keyboard.press('Space')
  await page.getByRole('button', { name: /^2 Little/ }).focus()
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await expectItem(page, 3)
  await page.dispatchEvent('body', 'keydown', { key: 'Ч', code: 'KeyX' })
  await expectStatus(page, '3 saved')

  for (const comment of ['Oops', '']) {
    await page.getByLabel('Comment').fill(comment)
    await page.keyboard.press('Escape')
  }
  for (const key of ['ArrowLeft', 'Backspace', 'ArrowLeft']) await page.keyboard.press(key)
  await page.getByRole('button', { name: 'Clear' }).click()
  await expectStatus(page, '1 saved')
  expect(campaign.ratings()).toEqual([{ score: 4 }])
})

test('the form makes what it shows after Back, and the campaign is previewed, told apart and archived', async ({
  page,
}) => {
  await page.goto('/campaigns/new')
  await page
    .getByRole('link', { name: /\d+ chains/ })
    .first()
    .click()
  await page.getByLabel('Scale').first().selectOption('esa')
  await page.getByLabel('Sample size').fill('2')
  const folded = page.getByText('Title, instructions, strata')
  const seed = page.getByRole('spinbutton', { name: /^Seed/ })
  await folded.click()
  await seed.fill('')
  await folded.click()
  await page.getByRole('button', { name: 'Create campaign' }).click()
  await expect(seed).toBeFocused()
  await seed.fill('7')
  await page.goto('/campaigns')
  await page.goBack()
  await expect(page.getByLabel('Sample size')).toHaveValue('2')
  await page.getByRole('button', { name: 'Create campaign' }).dblclick()
  await expect(page.getByText(/Error spans.*seed 7: 2 of/)).toBeVisible()

  await page.getByRole('link', { name: 'Preview' }).click()
  await expectAccessible(page)
  await page.keyboard.press('7')
  await expectItem(page, 2)
  await page.getByRole('link', { name: 'Back to the campaign' }).click()
  await expect(page.getByText('No ratings yet')).toBeVisible()

  await page.goto('/campaigns')
  const card = page.getByRole('listitem').filter({ hasText: /English to French.*seed\s7/ })
  await card.getByRole('button', { name: 'Close and archive' }).dblclick()
  await page.getByText('1 archived campaign').click()
  await expect(card).toContainText('Closed')
  await expectAccessible(page)
})
