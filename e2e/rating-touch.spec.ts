import type { Page } from '@playwright/test'
import { numberedItems } from '../lib/ratings/testing/campaigns.ts'
import { type App, expect, expectAccessible, test } from './app.ts'
import { campaignOn, centreOf, doubleTap, expectItem, expectStatus, openLink, touch } from './rating.ts'

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: 'dark' })

async function openSpans(page: Page, app: App, text: string, language: string, source = 'A short source.') {
  const item = { id: 'a', source: { text: source, language: 'en' }, translation: { text, language } }
  const campaign = await campaignOn(app, [item], { scale: 'esa' })
  await openLink(page, campaign.link)
  const words = page.getByRole('toolbar')
  return { campaign, words, marks: words.getByRole('button', { name: /error/ }) }
}

test('a double tap gives one rating, and the buttons stay where they are', async ({ page, app }) => {
  const items = numberedItems(5).map((item, row) => ({
    ...item,
    source: { text: 'A few words more. '.repeat(1 + 12 * row), language: 'en' },
  }))
  const campaign = await campaignOn(app, items)
  await openLink(page, campaign.link)
  const buttons = [/^4 Most/, /^Cannot judge/].map((name) => page.getByRole('button', { name }))
  const places = await Promise.all(buttons.map(centreOf))
  for (let item = 1; item < 5; item++) {
    await doubleTap(page, buttons[item % 2]!)
    await expectItem(page, item + 1)
    expect(await Promise.all(buttons.map(centreOf))).toEqual(places)
  }
  await expectStatus(page, '4 saved')
  expect(campaign.rows()).toBe(4)
})

test('errors are marked in right-to-left text by tap, key and drag', async ({ page, app }) => {
  const { campaign, words, marks } = await openSpans(page, app, '😀 يولد جميع الناس أحرارا متساوين', 'ar')
  await expect(words).toHaveAttribute('dir', 'rtl')
  await words.getByText('جميع').tap()
  await doubleTap(page, words.getByText('يولد'))
  await words.getByRole('button', { name: 'الناس' }).focus()
  for (const key of ['Shift+ArrowLeft', 'Enter', 'o']) await page.keyboard.press(key)
  const box = (await words.getByText('متساوين').boundingBox())!
  await page.mouse.move(box.x + box.width - 1, box.y + box.height / 2)
  await page.mouse.down()
  await page.mouse.move(box.x + 1, box.y + box.height / 2, { steps: 4 })
  await page.mouse.up()
  await expect(marks).toHaveText(['يولد', 'جميع', 'الناس أحرارا', 'متساوين'])
  await expectAccessible(page)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)

  await page.getByLabel('Exact score').fill('64')
  await page.getByLabel('Exact score').press('Enter')
  const spans = [
    { start: 2, end: 6, severity: 'major' },
    { start: 7, end: 11, severity: 'minor' },
    { start: 12, end: 24, severity: 'minor' },
    { start: 25, end: 32, severity: 'minor' },
  ]
  await expect.poll(campaign.ratings).toEqual([{ score: 64, omission: 'minor', spans }])
})

test('the first screen shows the translation, where a finger marks words or one Chinese character', async ({
  page,
  app,
}) => {
  const source = 'The source runs on for many lines. '.repeat(20)
  const { words, marks } = await openSpans(page, app, '联合国 one two three four', 'zh', source)
  const [from, to] = [await centreOf(words.getByText('two')), await centreOf(words.getByText('four'))]
  const bar = (await page.getByRole('group', { name: /how good/ }).boundingBox())!
  expect(from.y + 20).toBeLessThan(bar.y)

  await touch(
    page,
    [0, 1, 2, 3, 4].map((step) => ({ x: from.x + (step * (to.x - from.x)) / 4, y: from.y })),
  )
  await words.getByText('合').tap()
  await expect(marks).toHaveText(['合', 'two three four'])
  await page.getByRole('button', { name: 'Read the rest' }).tap()
  await expect(page.getByRole('button', { name: 'Read the rest' })).toBeHidden()
})
