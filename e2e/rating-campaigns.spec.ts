import { documentItems, numberedItems } from '../lib/ratings/testing/campaigns.ts'
import { expect, expectAccessible, test } from './app.ts'
import { campaignOn, connectionTo, expectItem, expectStatus, openLink, pageIsKept, press } from './rating.ts'

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

test('a document is rated side by side with MQM by keyboard, offline, and a cell leads to its spans', async ({
  page,
  app,
}) => {
  const connection = await connectionTo(app)
  const campaign = await campaignOn(connection.app, documentItems(1, 2, ['secret-a', 'secret-b']), {
    scale: 'mqm',
    documents: true,
    sideBySide: true,
  })
  await openLink(page, campaign.link)
  await expect.poll(() => pageIsKept(page)).toBe(true)
  expect(await page.content()).not.toContain('secret')
  await expect(page.getByRole('list', { name: 'The text, in order' })).toContainText('Source 1 says')
  await press(page, 'ArrowDown Shift+ArrowRight Shift+M ArrowRight Shift+ArrowLeft')
  await expectAccessible(page)
  connection.cut()
  await press(page, 'g ArrowUp o n')
  await page.reload()
  await expectItem(page, 2)
  await expect(page.locator('main:not([aria-busy=true])')).toBeVisible()
  await press(page, 'n n n')
  connection.restore()
  await expectStatus(page, '4 saved')
  expect(campaign.ratings().flatMap(({ errors = [] }) => errors)).toEqual([
    { side: 'translation', start: 0, end: 13, category: 'Accuracy/Mistranslation', severity: 'major' },
    { side: 'translation', start: 3, end: 15, category: 'Fluency/Grammar', severity: 'minor' },
    { side: 'source', start: 0, end: 6, category: 'Accuracy/Omission', severity: 'minor' },
  ])

  await page.goto(`/campaigns/${campaign.id}`)
  await expect(page.getByRole('heading', { name: 'Ranking by MQM penalty, lowest first' })).toBeVisible()
  await expectAccessible(page)
  await page
    .getByRole('row', { name: /Mistranslation/ })
    .getByRole('link', { name: '2.50' })
    .click()
  await expect(page.getByText('1 error.')).toBeVisible()
  await expect(page.getByTitle('major Accuracy/Mistranslation')).toHaveText('La traduction')
})

test('on a phone, right to left, an error takes two taps and a post-edit is kept', async ({
  browser,
  app,
}) => {
  const page = await (await browser.newContext(PHONE)).newPage()
  const item = { ...numberedItems(1)[0]!, translation: { text: 'يولد جميع الناس أحرارا', language: 'ar' } }
  const mqm = await campaignOn(app, [item], { scale: 'mqm' })
  await openLink(page, mqm.link)
  await page.getByRole('button', { name: 'جميع' }).tap()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  await page.getByRole('button', { name: 'Fluency/Grammar' }).tap()
  await expect
    .poll(mqm.ratings)
    .toMatchObject([{ errors: [{ start: 5, end: 9, category: 'Fluency/Grammar' }] }])

  const editing = await campaignOn(app, [item], { scale: 'post-edit' })
  await openLink(page, editing.link)
  await expect(page.getByLabel('The translation, to correct')).toHaveAttribute('dir', 'rtl')
  await page.getByLabel('The translation, to correct').fill('يولد الناس أحرارا')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'It is right now' }).tap()
  await expect.poll(editing.ratings).toEqual([{ edit: 'يولد الناس أحرارا', done: true }])
  await page.context().close()
})

test('one form makes a crowd’s campaign, whose visitor practises, rates and gets a code', async ({
  page,
  browser,
}) => {
  await page.goto('/campaigns/new')
  await page
    .getByRole('link', { name: /\d+ chains/ })
    .first()
    .click()
  await page.getByLabel('Scale').first().selectOption('choices')
  await page.getByLabel('Question').fill('Which tone?')
  await page.getByRole('textbox', { name: /^Choices/ }).fill('Formal\nCasual')
  await page.getByLabel('Sample size').fill('2')
  await page.getByLabel('Annotators', { exact: true }).fill('1')
  await page.getByText('Dividing the work').click()
  await page.getByLabel('People for each row').fill('1')
  await page.getByText('Open link, practice').click()
  await page.getByLabel('Places on an open link').fill('1')
  await page.getByRole('button', { name: 'Add a practice item' }).click()
  for (const [label, text] of Object.entries({
    'Its source': 'Hi',
    'Its translation': 'Salut',
    Feedback: 'Friends say it.',
    'Expected answer': '2',
  }))
    await page.getByRole('group', { name: 'Practice item 1' }).getByLabel(label).fill(text)
  await expect(page.getByText('Each annotator gets 2 items, about 1 minute.')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Create campaign' }).click()
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.getByRole('button', { name: 'Copy the open link' }).click()
  const link = await page.evaluate(() => navigator.clipboard.readText())

  const visitor = await (await browser.newContext(PHONE)).newPage()
  await visitor.goto(link, { waitUntil: 'networkidle' })
  await expect(visitor.getByText(/time that you spend on each item is recorded/)).toBeVisible()
  await expectAccessible(visitor)
  await visitor.getByRole('button', { name: 'Start' }).tap()
  await expect(visitor.locator('main[aria-busy=false]')).toBeVisible()
  await press(visitor, '1')
  await expect(visitor.getByText('We expected 2.')).toBeVisible()
  await press(visitor, 'Enter 1')
  const code = await visitor.locator('code').innerText()

  await page.reload()
  await expect(page.getByRole('row', { name: /Annotator 2/ })).toContainText(code)
  await page.getByRole('button', { name: 'Hand over the work of Annotator 1' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Hand over' }).click()
  await expect(page.getByText('1 item handed over')).toBeVisible()
  await page.getByRole('button', { name: 'Close the open link' }).click()
  await expect(page.getByText('Closed to new people')).toBeVisible()
  await visitor.goto(link, { waitUntil: 'networkidle' })
  await visitor.getByRole('button', { name: 'Go on' }).tap()
  await expect(visitor.getByRole('heading', { level: 2 })).toContainText('of 3')
  await page.getByRole('button', { name: 'Leave out Annotator 2' }).click()
  await expect(page.getByText('No ratings yet')).toBeVisible()
  await visitor.context().close()
})
