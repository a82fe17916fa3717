import { EventEmitter, once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { plantedItems, plantedWeights } from '../lib/mirror/testing/planted.ts'
import { serveJson } from '../lib/models/testing/serve-json.ts'
import { vllmAnswers } from '../lib/models/testing/vllm.ts'
import { jsonLines, writeFiles } from '../lib/testing/files.ts'
import { expect, expectAccessible, test } from './app.ts'

const stepOf = (page: Page, title: string) =>
  page.locator('section', { has: page.getByRole('heading', { level: 2, name: title }) })
const press = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true }).press('Enter')
const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name }).press('Enter')

async function upload(page: Page, name: string, rows: object[]) {
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(writeFiles({ [name]: jsonLines(rows) }))
  await expect(page.getByRole('button', { name: /^Remove uploads/ })).toBeVisible()
}

async function download(page: Page, name: string) {
  const started = page.waitForEvent('download')
  await page.getByRole('link', { name, exact: true }).click()
  return readFileSync(await (await started).path(), 'utf8')
}

async function expectFitForPhones(page: Page) {
  await expectAccessible(page)
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.setViewportSize({ width: 375, height: 800 })
  await expect
    .poll(() => page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth))
    .toBe(0)
  await expectAccessible(page)
  await page.emulateMedia({ colorScheme: 'light' })
  await page.setViewportSize({ width: 1440, height: 900 })
}

test('a study goes from a file to a verdict, by keyboard, and its scoring survives a cancel', async ({
  page,
}) => {
  test.slow()
  const items = plantedItems(41)
  const events = new EventEmitter()
  const stalled = once(events, 'stall')
  let held = true
  const intercept = (count: number) =>
    held && count > 200 ? new Promise(() => events.emit('stall')) : undefined
  const model = await serveJson(vllmAnswers(plantedWeights, { intercept }))

  await page.getByRole('link', { name: 'Studies' }).click()
  await page.getByRole('link', { name: 'New study' }).click()
  await page.getByRole('textbox', { name: /^Study/ }).fill('planted')
  await upload(page, 'native.jsonl', items)
  await press(page, 'Add mirror items')
  await page.getByRole('link', { name: 'Open the result' }).click()
  await expect(stepOf(page, 'Items')).toContainText('41 mirror items can detect a gap')
  await expect(stepOf(page, 'Translate')).toContainText('Waiting for the design')

  await press(page, 'Add a reference suite')
  await upload(page, 'suite.jsonl', plantedItems(40, 1000))
  await page.getByRole('combobox', { name: /^Translated/ }).selectOption('by-machine')
  await press(page, 'Add')
  await expect(stepOf(page, 'Design')).toContainText('Next')

  await press(page, 'Write the design')
  await page.getByRole('group', { name: 'Models by name' }).getByRole('textbox').fill('planted')
  await page.getByRole('textbox', { name: /^Translator The/ }).fill('elsewhere')
  await openTab(page, 'Items')
  await expect(page.getByRole('article').first()).toBeVisible()
  await openTab(page, 'Steps')
  const version = page.getByRole('textbox', { name: /^Translator’s version/ })
  await version.fill('1')
  await version.press('Enter')
  await expect(page.getByRole('dialog')).toContainText(/elsewhere, version 1.*planted/)
  await page.keyboard.press('Enter')
  await expectFitForPhones(page)
  await press(page.getByRole('dialog'), 'Commit the design')
  await expect(stepOf(page, 'Design')).toContainText(/before any scoring \(SHA-256 [0-9a-f]{64}\)/)

  expect(await download(page, 'Download the segments')).toContain('native:7:question,Zadanie 7?,')
  await press(page, 'Import translations')
  await upload(page, 'translated.jsonl', items.slice(0, 40))
  await press(page, 'Import')
  await expect(stepOf(page, 'Translate')).toContainText(/Next.*without a translation \(native:40\)/)
  expect((await download(page, 'Download the missing segments')).match(/native:\d+:question/g)).toEqual([
    'native:40:question',
  ])
  await press(page, 'Go on without them')
  await page.getByRole('textbox', { name: /^Reason/ }).fill('The system gave none')
  await press(page, 'Accept, on the record')
  await expect(stepOf(page, 'Translate')).toContainText('Done')

  await press(page, 'Score')
  await page.getByRole('group', { name: 'Server' }).getByRole('textbox').fill(model.url)
  await press(page, 'Start scoring')
  await stalled
  await expect(stepOf(page, 'Score')).toContainText(/[1-9]\d? of 80 items/)
  await openTab(page, 'Report')
  await expect(stepOf(page, 'Verdict')).toContainText(/No verdict yet.*not finished/)
  await page.goBack()
  await page.reload()
  await press(page, 'Cancel')
  await expect(stepOf(page, 'Score')).toContainText(/[1-9]\d? of 80 items.*Cancelled/)
  held = false
  await press(page, 'Run again')
  await expect(stepOf(page, 'Score')).toContainText('80 of 80 items', { timeout: 120_000 })
  model.close()
  await expect(stepOf(page, 'Audit').getByRole('row', { name: 'native, English' })).toContainText('100.0%')

  await press(page, 'Set up the rating')
  await expect(stepOf(page, 'Rate').getByRole('link', { name: 'Open the campaign' })).toBeVisible()
  await expectFitForPhones(page)

  await openTab(page, 'Items')
  await page.getByRole('combobox', { name: 'Set' }).selectOption('native')
  await page.getByRole('combobox', { name: 'Answers' }).selectOption('The languages disagree')
  await expect(page.getByRole('status')).toHaveText('20 items')
  await expect(page.getByRole('article').first()).toContainText(/native:1.*Zadanie 1\?.*\d+%.*Task 1\?/)
  await expectFitForPhones(page)

  await openTab(page, 'Report')
  await expect(stepOf(page, 'Verdict')).toContainText('The gap is in the model')
  await expect(page.getByRole('img', { name: /^Forest plot/ }).locator('circle')).toHaveCount(2)
  await expectFitForPhones(page)
  expect(await download(page, 'Markdown')).toContain('**Verdict: model.')
  expect(JSON.parse(await download(page, 'JSON')).models).toMatchObject([{ model: 'planted', gap: 0.5 }])

  await openTab(page, 'Steps')
  await press(page, 'Amend the design')
  await page.getByRole('textbox', { name: /^Reason/ }).fill('A second arm')
  await page.getByRole('group', { name: 'Models by name' }).getByRole('textbox').last().fill('arm')
  await press(page, 'Review the amendment')
  await expect(page.getByRole('group', { name: 'Summary' })).toHaveText('Models: planted → planted, arm')
  await press(page.getByRole('dialog'), 'Amend')
  await expect(stepOf(page, 'Score')).toContainText(/Next.*arm0 of 80 items/)
  await press(page, 'Score')
  await expect(page.getByRole('combobox', { name: /^Model/ })).toContainText(/planted.*arm/)
  await openTab(page, 'Report')
  await expect(page.getByRole('group', { name: 'All models' })).toContainText(/plantedmodel.*armunfinished/)

  await page.getByRole('link', { name: 'Studies' }).click()
  await page.getByRole('link', { name: 'New study' }).click()
  await page.getByRole('textbox', { name: /^Study/ }).fill('planted')
  await upload(page, 'other.jsonl', plantedItems(2, 500))
  await press(page, 'Add mirror items')
  await expect(page.getByText('There is already a study named planted')).toBeVisible()
  await page.goto('/studies/planted')
  await press(page, 'Delete planted')
  await press(page.getByRole('dialog'), 'Delete')
  await expect(page.getByRole('link', { name: 'demo-mirror' })).toBeVisible()
  await expect(page.getByRole('link', { name: 'planted' })).toHaveCount(0)
})

test('the demo is model-written, ready to score, and holds no scores', async ({ page }) => {
  await page.goto('/datasets/demo-mirror')
  await page.getByRole('link', { name: 'Open the study' }).click()
  await page.getByRole('combobox', { name: 'Flag' }).selectOption('Numbers changed')
  const item = page.getByRole('article')
  await expect(item).toHaveCount(1)
  await expect(item).toContainText(/chrF \d.*Round trip/)
  await expect(item.locator('[lang=en]').first()).toContainText('A train left at 8:15')
  await openTab(page, 'Steps')
  await expect(stepOf(page, 'Items')).toContainText('Model-written')
  await expect(stepOf(page, 'Score')).toContainText(/Next.*Hugging Face: about 0.7 GB.*0 of 20 items/s)
  await openTab(page, 'Report')
  await expect(page.getByText('Nothing is scored yet')).toBeVisible()
  await page.getByRole('link', { name: 'Studies' }).click()
  await expect(page.getByRole('link', { name: 'demo-mirror' })).toBeVisible()
  await expectAccessible(page)
})
