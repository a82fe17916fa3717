// The dataset's pages on a small and a large dataset, and DuckDB-WASM on our layout beside pyarrow's default.
import { chromium, type Page } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { watchFiles } from '../e2e/files.ts'
import { formatBytes, formatCount, formatTable } from '../lib/base/format.ts'
import { UN_LANGUAGES } from '../lib/chains/columns.ts'
import { datasetPage, samplePage } from '../lib/dataset/links.ts'
import type { Dataset } from '../lib/dataset/manifest.ts'
import { shardRowsSql } from '../lib/query/listing.ts'
import { startServer } from '../lib/testing/command.ts'
import { FIRST_LINE, freshPage, mediansOf, ms, timeVisit, TRIALS } from './browser-timing.ts'
import { copyInDefaultLayout } from './default-layout.ts'
import { freshFolder, HEXAPLA, speedUp, timeCommand } from './harness.ts'
import { timeChange } from './stopwatch.ts'
import { AT_FULL_SIZE, FULL_LINES, unCorpus } from './un-corpus.ts'

const SEARCHES = { 'a common word': 'peace', 'a rare word': 'volcanic' }
const FIRST_HIT = '[aria-label=Hits] li'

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

async function trials<Name extends string>(
  trial: (page: Page, share: number) => Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const results: Record<Name, number>[] = []
  for (const share of TRIALS) {
    const page = await freshPage(browser, server)
    results.push(await trial(page, share))
    await page.close()
  }
  return mediansOf(results)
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
    times['A link straight to a chain'] = await timeVisit(page, samplePage(name, id), FIRST_LINE)
    for (const [label, text] of Object.entries(SEARCHES)) {
      await page.goto(`${datasetPage(name)}?tab=search`)
      await page.waitForLoadState('networkidle')
      times[`First hit for ${label}`] = await timeSearch(page, text, FIRST_HIT)
    }
    return times
  })

/** This grows with the dataset, so it is run once. */
async function timeWholeSearch({ name }: Dataset): Promise<Record<string, number>> {
  const page = await freshPage(browser, server)
  await page.goto(`${datasetPage(name)}?tab=search`, { waitUntil: 'networkidle' })
  const times: Record<string, number> = {
    'Search all six languages to the end': await timeSearch(page, 'zygomorphic', '[aria-label=Hits] + *'),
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

try {
  const times = []
  for (const dataset of [small, large])
    times.push({ ...(await timePages(dataset)), ...(await timeWholeSearch(dataset)) })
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
