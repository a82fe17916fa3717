import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { corpusOf, randomCorpus, SMALL_TIERS, writeCorpus } from '../lib/chains/testing/corpus.ts'
import { hexapla } from '../lib/testing/command.ts'
import { fileOf } from '../lib/testing/files.ts'
import { expect, expectAccessible, test } from './app.ts'
import { watchFiles } from './files.ts'

test.beforeAll(({ app }) => {
  const build = (name: string, ...args: string[]) =>
    expect(
      hexapla(
        'build',
        'chains',
        ...args,
        '--no-balance',
        '--data',
        app.workspace,
        '--name',
        name,
        '--overwrite',
      ),
    ).toMatchObject({ status: 0 })
  build('many', writeCorpus(randomCorpus(3000)), '--tiers', SMALL_TIERS.tiers, '--min-words', '10')
  const long = corpusOf([['2001/s/1', Array(500).fill(30)]])
  long.fr![9] = ''
  long.es![299] = '<img src=x onerror=alert(1)> 1999'
  build('long', writeCorpus(long))
  const tall = corpusOf([['2001/s/1', Array(30).fill(130)]])
  tall.ar![3] += ' نادر'
  build('tall', writeCorpus(tall))
})

const count = (page: Page) => page.getByRole('status').filter({ hasText: 'chains' })
const line = (page: Page, number: number) => page.locator(`[data-line="${number}"]`)

test('a first start has a demo in six languages, labelled as such', async ({ page }) => {
  await page.getByRole('link', { name: 'demo-chains' }).click()
  await expect(page.getByText(/Universal Declaration.*scaled down/)).toBeVisible()
  await page.getByRole('table').getByRole('link').first().click()
  await expect(line(page, 1).locator('[lang]')).toHaveCount(6)
  await expect(line(page, 1).locator('[lang=ar]')).toHaveAttribute('dir', 'rtl')
})

test('rows show, and filters work, before the engine has loaded', async ({ page }) => {
  await page.route('**/engine/**', () => {})
  await page.goto('/datasets/many')
  await expect(page.getByRole('link', { name: 'UN-CHAIN-0000001' })).toBeVisible()
  await page.getByRole('checkbox', { name: /^hard/ }).click()
  await expect(count(page)).toContainText(' of ')
})

test('filters, the histogram and sorting live in the URL, and fetch no text', async ({ page }) => {
  const files = watchFiles(page)
  await page.goto('/datasets/many')
  await files.indexLoaded()
  await page.getByRole('checkbox', { name: /^medium/ }).click()
  await page.getByRole('checkbox', { name: /^In its tier/ }).click()
  await page.getByRole('button', { name: /^200–219/ }).click()
  await page.getByRole('button', { name: 'Words', exact: true }).click()
  await expect(page).toHaveURL(/difficulty=medium&in_range=true&word_count_en=200\.\.219&sort=word_count_en/)
  const firstRow = page.getByRole('row').nth(1)
  await expect(firstRow).toContainText(/medium\s*200/)
  const [shown, total] = [await firstRow.textContent(), await count(page).textContent()]
  expect(files.textBytes()).toBe(0)

  await page.reload()
  await expect(firstRow).toHaveText(shown!)
  await expect(count(page)).toHaveText(total!)

  await page.getByRole('button', { name: 'Export' }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'JSON Lines' }).click()
  const rows = readFileSync(await (await download).path(), 'utf8')
    .trim()
    .split('\n')
    .map((text) => JSON.parse(text))
  expect(rows).toHaveLength(Number.parseInt(total!))
  expect(shown).toContain(rows[0].id)

  await page.keyboard.press('Escape')
  await firstRow.getByRole('link').click()
  await expect(line(page, 1)).toContainText(rows[0].ru.split('\n')[0])
  await page.keyboard.press('n')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(rows[1].id)
  await expect(line(page, 1)).toContainText(rows[1].ar.split('\n')[0])
})

test('the table draws only what is in sight, and reaches its last row', async ({ page }) => {
  await page.goto('/datasets/many')
  const total = (await count(page).textContent())!.replace(/\D/g, '')
  await expect(async () => {
    await page
      .getByRole('table')
      .locator('..')
      .evaluate((list) => list.scrollTo(0, list.scrollHeight))
    await expect(page.getByRole('link', { name: `UN-CHAIN-${total.padStart(7, '0')}` })).toBeVisible({
      timeout: 2000,
    })
  }).toPass()
  expect(await page.getByRole('row').count()).toBeLessThan(50)
})

test('the reader shows a 15,000-word chain whole, finds in it, and rearranges its languages', async ({
  page,
}) => {
  await page.goto('/datasets/long/UN-CHAIN-0000001?line=400')
  await expect(line(page, 400)).toBeInViewport()
  await expect(page.locator('[data-line]')).toHaveCount(500)
  await expect(page.getByText('2 lines may be misaligned')).toBeVisible()
  await page.getByRole('button', { name: 'Next line that may be misaligned' }).click()
  await expect(line(page, 10).getByText('Blank')).toBeInViewport()

  await page.keyboard.press('/')
  await page.keyboard.type('<img src')
  await expect(page.getByText('1 matching line')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(line(page, 300).locator('mark')).toBeInViewport()
  await expect(page).toHaveURL(/line=300/)

  await page.getByRole('button', { name: 'Languages' }).click()
  await page.getByRole('checkbox', { name: 'French' }).click()
  await page.getByRole('button', { name: 'Move Spanish earlier' }).click()
  await expect(page).toHaveURL(/show=es&show=en/)
  await page.reload()
  await expect(page.getByRole('columnheader')).toHaveText([
    'Line',
    'Spanish',
    'English',
    'Chinese',
    'Russian',
    'Arabic',
  ])
})

test('reading on from chain to chain fetches one chain ahead, and under 2 MB for each', async ({
  page,
  app,
}) => {
  const corpus = corpusOf([['2001/s/1', Array(100).fill(1000)]])
  // Text that hardly compresses, so that a few chains fill several row groups.
  corpus.fr = corpus.fr!.map(() => randomBytes(50_000).toString('base64').replaceAll('+', ' '))
  const options = ['--tiers', 'easy:7000-8000', '--shares', '1', '--split-documents', '--name', 'heavy']
  hexapla('build', 'chains', writeCorpus(corpus), '--data', app.workspace, ...options)
  const files = watchFiles(page)
  await page.goto('/datasets/heavy')
  await files.indexLoaded()
  await page.getByRole('link', { name: 'UN-CHAIN-0000001' }).click()
  for (let chain = 1; chain <= 7; chain++) {
    if (chain > 1) await page.keyboard.press('n')
    await expect(page.getByText(`${chain} of 15`)).toBeVisible()
    await expect(line(page, 1)).toBeAttached()
    expect(files.textBytes()).toBeLessThan((chain + 1) * 2_000_000)
  }
  expect(files.textBytes()).toBeGreaterThan(4_000_000)
})

test('a filter that is not understood is refused, on the page and by the routes', async ({ page }) => {
  for (const [query, message] of [
    ['teir=hard', /teir.* is not one of the dataset's filters/],
    ['word_count_en=100-150', /100-150.* is not a range/],
  ] as const) {
    await page.goto(`/datasets/many?${query}`)
    await expect(page.getByRole('main').getByRole('alert')).toContainText(message)
    for (const route of ['samples?', 'search?q=word&', 'export?format=csv&']) {
      const response = await page.request.get(`/api/datasets/many/${route}${query}`)
      expect([response.status(), await response.text()]).toEqual([400, expect.stringMatching(message)])
    }
  }
})

test('a link opens on its line, however tall the lines before it are', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 })
  for (const number of [3, 5, 12]) {
    await page.goto(`/datasets/tall/UN-CHAIN-0000001?line=${number}`)
    await expect(page.locator('[data-line]')).toHaveCount(30)
    await page.evaluate(() => document.fonts.ready)
    await expect(line(page, number).getByRole('link')).toBeInViewport()
  }
  await page.setViewportSize({ width: 360, height: 740 })
  await page.goto('/datasets/long/UN-CHAIN-0000001')
  await expect(page.getByText('2 doubtful')).toBeVisible()
  expect((await page.getByRole('region', { name: 'Text' }).boundingBox())!.y).toBeLessThan(180)
  await page.goto('/datasets/tall?tab=search&q=نادر')
  await page.getByRole('list', { name: 'Hits' }).getByRole('link').click()
  await expect(line(page, 4).locator('mark')).toBeInViewport()
})

test('the order of the languages outlasts a visit to the list', async ({ page }) => {
  await page.goto('/datasets/many/UN-CHAIN-0000001')
  await page.getByRole('button', { name: 'Languages' }).click()
  await page.getByRole('button', { name: 'Move French earlier' }).click()
  await page.getByRole('link', { name: 'many', exact: true }).click()
  await page.getByRole('link', { name: 'UN-CHAIN-0000002' }).click()
  await expect(page.getByRole('columnheader').nth(1)).toHaveText('French')
})

test('find reaches a text that is not aligned with the others', async ({ page, app }) => {
  const chain = {
    id: 'c1',
    year: '2001',
    domain: 'A',
    source_documents: 'd',
    word_count_en: 9,
    difficulty: 'easy',
  }
  const fr = [...Array(80).fill('Une autre phrase.'), 'Une aiguille.'].join('\n')
  const file = fileOf('uneven.jsonl', [{ ...chain, en: 'One line.\nAnother line.', fr }])
  expect(hexapla('import', file, '--data', app.workspace).status).toBe(0)
  await page.goto('/datasets/uneven/c1')
  await page.getByRole('searchbox').fill('aiguil+e')
  await page.getByRole('combobox', { name: 'How to match' }).selectOption('regex')
  await expect(page.getByText('1 matching line')).toBeVisible()
  await page.getByRole('searchbox').press('Enter')
  await expect(page.locator('mark')).toBeInViewport()
})

for (const [look, width, colorScheme] of [
  ['a desktop', 1440, 'light'],
  ['a phone in the dark', 360, 'dark'],
] as const) {
  test(`the dataset's pages are accessible on ${look}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 })
    await page.emulateMedia({ colorScheme })
    const pages = {
      '': 'Begins',
      '?tab=search&q=rights': 'Search complete',
      '?tab=sql': 'DuckDB runs',
      '?tab=card': 'Method',
      '/UDHR-CHAIN-0000001': ' words · ',
    }
    for (const [path, text] of Object.entries(pages)) {
      await page.goto(`/datasets/demo-chains${path}`)
      await expect(page.getByText(text).first()).toBeAttached()
      await expectAccessible(page)
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width)
    }
  })
}
