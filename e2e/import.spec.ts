import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Page } from '@playwright/test'
import { writeFiles } from '../lib/testing/files.ts'
import { expect, expectAccessible, test } from './app.ts'
import { expectItem, expectStatus, openLink } from './rating.ts'

const PHRASES =
  'Phrase book\r\n\r\nID;English;Arabic;Topic\r\n007;Good <b>morning</b>.;صباح الخير.;greeting\r\n008;Thank you.;شكرا لك.;thanks\r\n'

async function upload(page: Page, paths: string[] | string, button = 'Upload files') {
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: button }).first().click()
  await (await chooser).setFiles(paths)
  await expect(page.getByRole('button', { name: /^Remove uploads/ }).first()).toBeVisible()
}

async function importUpload(page: Page, files: Parameters<typeof writeFiles>[0]) {
  await page.getByRole('link', { name: 'Import', exact: true }).click()
  await upload(page, writeFiles(files))
  await page.getByRole('button', { name: 'Import', exact: true }).click()
}

test('a spreadsheet’s CSV is uploaded, read side by side, rated, renamed and deleted, and the rating stays', async ({
  page,
  app,
  browser,
}) => {
  await importUpload(page, { 'phrases.csv': `\ufeff${PHRASES}` })
  await expect(page.getByRole('group', { name: 'Result' })).toContainText('Imported 2 rows')
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Open the result' }).click()
  await page.getByRole('link', { name: '007' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('007')
  await expect(page.locator('.passage[lang=en]')).toHaveText('Good <b>morning</b>.')
  await expect(page.locator('.passage[lang=ar][dir=rtl]')).toHaveText('صباح الخير.')
  await expect(page.getByRole('definition')).toHaveText('greeting')
  await expectAccessible(page)

  await page.goto('/campaigns/new?dataset=phrases')
  await page.getByRole('button', { name: 'Create campaign' }).click()
  const link = await page.getByRole('link', { name: 'Open as Annotator 1' }).getAttribute('href')
  const campaign = page.url()
  const annotator = await (await browser.newContext()).newPage()
  await openLink(annotator, new URL(link!, app.origin).href)
  await annotator.keyboard.press('4')
  await expectStatus(annotator, '1 saved')

  await page.goto('/')
  await page.getByRole('button', { name: 'Rename phrases' }).click()
  await page.getByLabel('New name').fill('a b')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('use letters, digits')
  await expectAccessible(page)
  await page.getByLabel('New name').fill('sayings')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Delete sayings' }).click()
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect(page.getByRole('link', { name: 'sayings' })).toBeHidden()

  await page.goto(campaign)
  await expect(page.getByRole('img', { name: /Ratings by score.*4: 1/ })).toBeVisible()
  await annotator.reload()
  await expectItem(annotator, 2)
})

test('the form previews a test set, takes other roles and languages, and its export comes back the same', async ({
  page,
}) => {
  const lines = (...texts: string[]) => `${texts.join('\n')}\n`
  await page.goto('/jobs/new/import')
  await upload(
    page,
    writeFiles({
      'talk.en': lines('Good morning.', 'Thank you.', 'Good night.'),
      'talk.ar': lines('صباح الخير.', 'شكرا لك.', 'تصبح على خير.'),
      'talk.robot': lines('صباح جيد.', 'شكرا.', 'ليلة جيدة\x07.'),
    }),
  )
  const preview = page.getByRole('region', { name: 'Preview' })
  await expect(preview.getByLabel('Role of en')).toHaveValue('source')
  await expect(preview.getByLabel('Language of ar')).toHaveValue('Arabic')
  await preview.getByLabel('Language of robot').fill('ara')
  await page.keyboard.press('Enter')
  await preview.getByLabel('Role of robot').selectOption('reference')
  await expect(preview.locator('.passage[lang=ar][dir=rtl]')).toHaveCount(6)
  await expectAccessible(page)
  expect(
    (await (await page.request.get('/api/datasets')).json()).datasets.map(({ name }) => name),
  ).not.toContain('talk')
  await page.reload()
  await expect(preview.getByLabel('Role of robot')).toHaveValue('reference')

  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(page.getByRole('row', { name: /^robot/ })).toContainText(/Arabic\s*reference/)
  await page.goto('/datasets/talk?tab=search&q=good')
  await page.getByRole('button', { name: 'Export' }).click()
  await page.getByRole('button', { name: 'TMX' }).click()
  await expect(page.getByText(/"robot" of row \w+ would lose its control characters/)).toBeVisible()
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Export as TMX anyway' }).click()
  expect(readFileSync(await (await download).path(), 'utf8').match(/<tu /g)).toHaveLength(2)
})

test('a file in another encoding fails with advice, and imports once the encoding is named', async ({
  page,
}) => {
  await importUpload(page, { 'legacy.csv': Buffer.from('id,fr\n1,Déjà vu.\n', 'latin1') })
  await expect(page.getByRole('main').getByRole('alert')).toContainText('line 2: this is not UTF-8')
  await page.getByRole('link', { name: 'Change the options' }).click()
  await page.getByText('More options').click()
  await page.getByLabel('Encoding').fill('windows-1252')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await page.getByRole('link', { name: 'Open the result' }).click()
  await expect(page.getByText('Déjà vu.')).toBeVisible()
})

test('chains are built from an uploaded folder, and from a folder on the server', async ({ page, app }) => {
  const lines = (lineOf: (line: number) => string) =>
    Array.from({ length: 6000 }, (_, line) => `${lineOf(line)}\n`).join('')
  const corpus = {
    'news.ids': lines((line) => `article-${Math.floor(line / 20)}`),
    'news.en': lines((line) => `Line ${line} ${'word '.repeat(20)}`),
    'news.fr': lines((line) => `Ligne ${line} ${'mot '.repeat(20)}`),
  }
  const build = async (name: string) => {
    await page.getByLabel(/^Name/).fill(name)
    await page.getByRole('button', { name: 'Build document chains' }).click()
    await expect(page.getByRole('link', { name: 'Open the result' })).toHaveAttribute(
      'href',
      `/datasets/${name}`,
    )
  }
  await page.goto('/jobs')
  await page
    .getByRole('link', { name: /^Build document chains/ })
    .first()
    .click()
  await upload(page, dirname(writeFiles(corpus)[0]!), 'Upload a folder')
  await build('uploaded')

  writeFiles(corpus, join(app.workspace, 'corpus'))
  await page.goto('/jobs/new/build/chains')
  await page.getByRole('button', { name: 'On the server' }).first().click()
  await page.getByRole('button', { name: app.workspace }).click()
  await page.getByRole('button', { name: 'corpus', exact: true }).click()
  await expect(page.getByRole('button', { name: /^news\.ids/ })).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Choose this folder' }).click()
  await build('served')
})

test('a long job shows its time left, and is cancelled', async ({ page }) => {
  await importUpload(page, {
    'endless.csv.gz': Buffer.concat([
      gzipSync('en,fr\n'),
      ...Array(1000).fill(gzipSync('a,b\n'.repeat(1_000_000))),
    ]),
  })
  await expect(page.getByText(/about .* left/)).toBeVisible({ timeout: 60_000 })
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('button', { name: 'Run again' })).toBeVisible()
  await page.getByText('Log', { exact: true }).click()
  await expect(page.getByRole('group', { name: 'Log' })).toContainText('Ended: cancelled')
  await page.goto('/jobs')
  await expect(page.getByRole('listitem').filter({ hasText: 'endless' })).toContainText('Cancelled')
  await expectAccessible(page)
})

test('a dropped folder with the chain columns opens in one click, and unequal lines are shown unaligned', async ({
  page,
  app,
}) => {
  const chain = {
    id: 'c1',
    year: '1999',
    domain: 'News',
    source_documents: 'A/1',
    word_count_en: 2,
    difficulty: 'easy',
    en: 'One.\nTwo.',
    fr: 'Un. Deux.',
  }
  writeFiles(
    { 'README.md': '---\nlicense: cc-by-4.0\n---\n', 'data/train.jsonl': JSON.stringify(chain) },
    join(app.workspace, 'datasets/dropped'),
  )
  await page.reload()
  await page.getByRole('button', { name: 'Import and open' }).click()
  await page.getByRole('link', { name: 'c1' }).click()
  await expect(page).toHaveURL(/\/datasets\/dropped\/c1/)
  await expect(page.getByRole('region', { name: 'French, not aligned' })).toContainText('Un. Deux.')
})
