import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { randomCorpus, SMALL_TIERS, writeCorpus } from '../lib/chains/testing/corpus.ts'
import { hexapla } from '../lib/testing/command.ts'
import { expect, expectAccessible, test } from './app.ts'
import { watchFiles } from './files.ts'

const corpus = randomCorpus(600)

test.beforeAll(({ app }) => {
  const options = [
    '--tiers',
    SMALL_TIERS.tiers,
    '--min-words',
    '1',
    '--no-balance',
    '--split-documents',
    '--overwrite',
  ]
  const built = hexapla(
    'build',
    'chains',
    writeCorpus(corpus),
    ...options,
    '--data',
    app.workspace,
    '--name',
    'sought',
  )
  expect(built.status).toBe(0)
})

const hits = (page: Page) => page.getByRole('list', { name: 'Hits' }).getByRole('link')

async function downloaded(page: Page, button: ReturnType<Page['locator']>) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()])
  return readFileSync(await download.path(), 'utf8')
}

test('a search counts every line, lists more on request, and is as it was left after Back', async ({
  page,
}) => {
  const files = watchFiles(page)
  await page.goto('/datasets/sought?tab=search')
  await files.indexLoaded()
  await page.getByRole('searchbox').fill('安 全')
  await page.keyboard.press('Enter')
  const total = corpus.zh!.length.toLocaleString('en')
  await expect(page.getByText(new RegExp(`^${total} lines in \\d+ chains · Search complete`))).toBeVisible()
  const hit = page.getByText(/^901 安全/)
  await expect(hit).toHaveCount(0)
  await page.getByRole('button', { name: 'List more lines' }).dispatchEvent('click')
  await hit.click()
  await expect(page.locator('[data-line][aria-current] [lang=zh]')).toHaveText(corpus.zh![900])

  await page.route(/\/search\?|\/files\//, (route) => route.abort())
  await page.goBack()
  await expect(hit).toBeInViewport()
  await page.getByRole('link', { name: 'Card' }).click()
  await expect(page.getByRole('heading', { name: 'Method' })).toBeVisible()
  await page.getByRole('link', { name: 'Search', exact: true }).click()
  await expect(hit).toBeInViewport()
})

test('an export holds just the rows that a regular expression finds', async ({ page }) => {
  await page.goto('/datasets/sought?tab=search&sort=-id')
  await page.getByRole('combobox', { name: 'How to match' }).selectOption('regex')
  await page.getByRole('searchbox').fill('^(7|2000 word')
  await page.getByRole('searchbox').press('Enter')
  await expect(page.getByRole('main').getByRole('alert')).toContainText('not a regular expression')
  await page.getByRole('searchbox').fill('^(7|2000) word')
  await page.keyboard.press('Enter')
  await expect(hits(page).locator('mark')).toHaveText(['7 word', '2000 word'])
  await page.getByRole('button', { name: 'Export' }).click()
  await expect(page.getByText('Export the 2 chains found')).toBeVisible()
  const text = await downloaded(page, page.getByRole('link', { name: 'JSON Lines' }))
  const ids = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).id)
  await expect(page.getByRole('list', { name: 'Hits' }).getByRole('heading')).toHaveText(ids)
})

test('a search outlasts a dropped request, can be cancelled, and goes on once the server is back', async ({
  page,
}) => {
  await page.route('**/engine/**', () => {})
  await page.route(/format=counts/, () => {}, { times: 1 })
  await page.route(/\/search\?/, (route) => route.abort(), { times: 1 })
  await page.goto('/datasets/sought?tab=search&q=word')
  await expect(page.getByText(/^4\d\d lines in .* Searching/)).toBeVisible()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByText(/Stopped at/)).toBeVisible()

  await page.route('**/api/**', (route) => route.abort())
  await page.getByRole('searchbox').fill('1234 слово')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('The server cannot be reached.')
  await page.unroute('**/api/**')
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByText('1 line in 1 chain · Search complete')).toBeVisible()
})

async function run(page: Page, sql: string) {
  await page.getByRole('textbox', { name: 'SQL' }).fill(sql)
  await page.getByRole('button', { name: 'Run' }).click()
}

test('the SQL console shows every type as it is, reports an error, and stops a long query', async ({
  page,
}) => {
  await page.goto('/datasets/sought?tab=sql', { waitUntil: 'networkidle' })
  await run(page, 'SELECT count(*) FROM range(1000000000000)')
  await page.getByRole('button', { name: 'Cancel' }).click()
  await run(page, 'SELECT 1;\nSELECT nothing FROM samples')
  await expect(page.getByText(/"nothing" not found[^]*LINE 2: SELECT nothing/)).toBeVisible()
  await run(page, "SELECT id, time '12:30' FROM samples")
  await expect(page.getByText(/expected format is .*HH:MM:SS/)).toBeVisible()
  const values = {
    '[1.5,2.25]': '[1.50, 2.25]',
    'INTERVAL 90 MINUTE': '01:30:00',
    "time '12:30:00'": '12:30:00',
    "date '2024-02-29'": '2024-02-29',
    "timestamp '2024-02-29 01:02:03.456789'": '2024-02-29 01:02:03.456789',
    '170141183460469231731687303715884105727': '170141183460469231731687303715884105727',
    '12345678901234567890.12345': '12345678901234567890.12345',
    "{a: 0.5, b: ';'}": "{'a': 0.5, 'b': ;}",
    'twice(2)': '4',
    NULL: 'null',
  }
  await run(page, `CREATE MACRO twice(x) AS 2 * x; SELECT ${Object.keys(values)} FROM data LIMIT 1; -- done`)
  await expect(page.getByRole('cell')).toHaveText(Object.values(values))
  await run(page, 'DESCRIBE samples')
  await expect(page.getByRole('cell', { name: 'word_count_en' })).toBeVisible()
})

test('a query outlasts a visit to another tab, and its whole result can be saved', async ({ page }) => {
  const sql =
    "SELECT 'r' || n AS id, '=Sum number ' || n || '.' AS en, sum(n) AS total FROM range(1500) t(n) GROUP BY n ORDER BY n"
  await page.goto('/datasets/sought?tab=sql', { waitUntil: 'networkidle' })
  await page.getByRole('textbox', { name: 'SQL' }).fill(sql)
  await page.getByRole('link', { name: 'Chains', exact: true }).click()
  await expect(page.getByRole('table')).toBeVisible()
  await page.getByRole('link', { name: 'SQL' }).click()
  await expect(page.getByRole('textbox', { name: 'SQL' })).toHaveValue(sql)

  await page.getByRole('button', { name: 'Run' }).click()
  const csv = await downloaded(page, page.getByRole('button', { name: 'Download as CSV' }))
  const lines = csv.replaceAll('"', '').trimEnd().split('\r\n')
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([
    1501,
    '\uFEFFid,en,total',
    "r1499,'=Sum number 1499.,1499",
  ])

  await page.getByRole('button', { name: 'Save as a dataset' }).click()
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await page.getByRole('link', { name: 'Open the result' }).click()
  await expect(page.getByText('1,500 rows')).toBeVisible()
  await expectAccessible(page)
  const row = await page.request.get('/api/datasets/sought-query/row?id=r1499')
  expect(await row.json()).toEqual({ id: 'r1499', en: '=Sum number 1499.', total: 1499 })
})
