// The dataset's pages on a small and a large dataset, and DuckDB-WASM on our layout beside pyarrow's default.
import { chromium, type Page } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { watchFiles } from '../e2e/files.ts'
import { formatBytes, formatCount, formatTable } from '../lib/base/format.ts'
import { UN_LANGUAGES } from '../lib/chains/columns.ts'
import { datasetApi, datasetPage, samplePage } from '../lib/dataset/links.ts'
import type { Dataset } from '../lib/dataset/manifest.ts'
import { shardRowsSql } from '../lib/query/listing.ts'
import { startServer } from '../lib/testing/command.ts'
import { copyInDefaultLayout } from './default-layout.ts'
import { freshFolder, HEXAPLA, median, speedUp, timeCommand } from './harness.ts'
import { shown, timeChange } from './stopwatch.ts'
import { AT_FULL_SIZE, FULL_LINES, unCorpus } from './un-corpus.ts'

const TRIALS = [0.1, 0.3, 0.5, 0.7, 0.9]
const SEARCHES = { 'a common word': 'peace', 'a rare word': 'volcanic' }
const FIRST_HIT = '[aria-label=Hits] li'
const FIRST_LINE = '[data-line="1"]'

const workspace = freshFolder('browser')
const [small, large] = [100_000, AT_FULL_SIZE ? FULL_LINES : 1_000_000].map((lines): Dataset => {
  const options = ['--data', workspace, '--name', `un-${lines}`, '--split-documents', '--json']
  return JSON.parse(timeCommand([...HEXAPLA, 'build', 'chains', unCorpus(lines), ...options]).output)
}) as [Dataset, Dataset]
const peer = await copyInDefaultLayout(large)
const starting = performance.now()
const server = await startServer(workspace)
const startMs = performance.now() - starting
const browser = await chromium.launch({ executablePath: findBrowser() })

/** Runs each trial in a browser profile of its own, so that nothing comes from a cache. */
async function trials<Name extends string>(
  trial: (page: Page, share: number) => Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const results: Record<Name, number>[] = []
  for (const share of TRIALS) {
    const page = await browser.newPage({ baseURL: server.origin, viewport: { width: 1440, height: 900 } })
    page.setDefaultTimeout(600_000)
    await page.request.get(server.link)
    results.push(await trial(page, share))
    await page.close()
  }
  const medians = Object.keys(results[0]!).map((name) => [
    name,
    median(results.map((result) => result[name as Name])),
  ])
  return Object.fromEntries(medians)
}

async function timeVisit(page: Page, path: string, selector: string): Promise<number> {
  await page.goto(path, { waitUntil: 'commit' })
  await shown(page, selector)
  return page.evaluate(() => performance.now())
}

async function timeSearch(page: Page, text: string, until: string): Promise<number> {
  await page.getByRole('searchbox').fill(text)
  return timeChange(page, until, () => page.keyboard.press('Enter'))
}

const timePages = ({ name, manifest }: Dataset): Promise<Record<string, number>> =>
  trials(async (page, share) => {
    const files = watchFiles(page)
    const times: Record<string, number> = {}
    const id = `UN-CHAIN-${String(Math.ceil(share * manifest.rows)).padStart(7, '0')}`
    times['First rows'] = await timeVisit(page, datasetPage(name), '[role=cell]')
    await files.indexLoaded()
    times['Change a filter'] = await timeChange(page, '[role=status]', () =>
      page.getByRole('checkbox', { name: /^hard/ }).click(),
    )
    times['Open a hard chain'] = await timeChange(page, FIRST_LINE, () =>
      page
        .getByRole('table')
        .getByRole('link')
        .nth(10 * share)
        .click(),
    )
    await page.waitForLoadState('networkidle')
    times['Next chain'] = await timeChange(page, FIRST_LINE, () => page.keyboard.press('n'))
    times['A link straight to a chain'] = await timeVisit(page, samplePage(name, id), FIRST_LINE)
    for (const [label, text] of Object.entries(SEARCHES)) {
      await page.goto(`${datasetPage(name)}?tab=search`)
      await page.waitForLoadState('networkidle')
      times[`First hit for ${label}`] = await timeSearch(page, text, FIRST_HIT)
    }
    return times
  })

/** These grow with the dataset, so they are run once. */
async function timeWholeReads({ name }: Dataset): Promise<Record<string, number>> {
  const page = await browser.newPage({ baseURL: server.origin })
  await page.goto(server.link)
  await page.goto(`${datasetPage(name)}?tab=search`, { waitUntil: 'networkidle' })
  const times: Record<string, number> = {
    'Search all six languages to the end': await timeSearch(page, 'zygomorphic', '[aria-label=Hits] + *'),
  }
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ')
  for (const format of ['parquet', 'jsonl', 'csv']) {
    const start = performance.now()
    const url = `${server.origin}${datasetApi(name, 'export')}?format=${format}&difficulty=hard&year=2005`
    const response = await fetch(url, { headers: { cookie } })
    if (!response.ok) throw new Error(await response.text())
    await response.body!.pipeTo(new WritableStream())
    times[`Export one year’s hard chains, ${format}`] = performance.now() - start
  }
  await page.close()
  return times
}

/** One query in the SQL console, by its own clock, once its engine has started. */
const timeSql = (
  { name }: Dataset,
  sqlAt: (share: number) => string,
): Promise<Record<'ms' | 'bytes', number>> =>
  trials(async (page, share) => {
    const files = watchFiles(page)
    await page.goto(`${datasetPage(name)}?tab=sql`, { waitUntil: 'networkidle' })
    let status = ''
    for (const sql of ['FROM samples LIMIT 2', sqlAt(share)]) {
      await page.getByRole('textbox').fill(sql)
      await page.keyboard.press('Control+Enter')
      status = (await page.getByText(status ? /^1 row in/ : /^2 rows in/).textContent())!
    }
    return { ms: Number(status.replace(/^1 row|\D/g, '')), bytes: files.textBytes() }
  })

function lookup({ manifest: { shards } }: Dataset, share: number): string {
  const { path, rows } = shards[Math.floor(share * shards.length)]!
  return `FROM ${shardRowsSql(path, Math.floor(share * rows))}`
}

const ms = (time: number): string => `${formatCount(Math.round(time))} ms`

try {
  const times = []
  for (const dataset of [small, large])
    times.push({ ...(await timePages(dataset)), ...(await timeWholeReads(dataset)) })
  const [few, many] = times as [Record<string, number>, Record<string, number>]
  const sizes = [small, large].map(({ manifest }) => `${formatCount(manifest.rows)} chains`)
  console.log(
    formatTable(
      ['In the page', ...sizes],
      Object.keys(few).map((name) => [name, ms(few[name]!), ms(many[name]!)]),
    ),
  )

  const ours = await timeSql(large, (share) => lookup(large, share))
  const theirs = await timeSql(peer, (share) => lookup(peer, share))
  const rows = [
    [
      'Fetch one chain',
      `${ms(ours.ms)}, ${formatBytes(ours.bytes)}`,
      `${ms(theirs.ms)}, ${formatBytes(theirs.bytes)}`,
      speedUp(theirs.ms, ours.ms),
    ],
  ]
  for (const [label, text] of Object.entries(SEARCHES)) {
    const anyLanguage = UN_LANGUAGES.map((language) => `regexp_matches(${language}, '${text}', 'i')`).join(
      ' OR ',
    )
    const found = await timeSql(peer, () => `SELECT id FROM data WHERE ${anyLanguage} LIMIT 1`)
    const name = `First hit for ${label}`
    rows.push([
      name,
      ms(many[name]!),
      `${ms(found.ms)}, ${formatBytes(found.bytes)}`,
      speedUp(found.ms, many[name]!),
    ])
  }
  console.log(`\n${formatTable([sizes[1]!, 'Hexapla', 'pyarrow’s default layout', 'Faster by'], rows)}`)
  console.log(`\nThe server starts in ${ms(startMs)}.`)
} finally {
  await Promise.all([browser.close(), server.stop()])
  freshFolder('browser')
}
