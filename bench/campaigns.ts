// Making a campaign and reading its results through each interface, from the usual size to the largest allowed.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { formatCount, formatTable } from '../lib/base/format.ts'
import { seededDraw } from '../lib/base/random.ts'
import { openDataset } from '../lib/dataset/open.ts'
import { receiveRatings } from '../lib/ratings/annotator.ts'
import { createDatasetCampaign } from '../lib/ratings/from-dataset.ts'
import { campaignApi, campaignPage, newCampaignPage } from '../lib/ratings/pages.ts'
import { readResults, reportOf } from '../lib/ratings/results.ts'
import { readItems } from '../lib/ratings/store.ts'
import { answer } from '../lib/ratings/testing/campaigns.ts'
import { startServer } from '../lib/testing/command.ts'
import { linkPath, listLinks } from '../lib/workspace/links.ts'
import { openWorkspace } from '../lib/workspace/workspace.ts'
import { freshFolder, HEXAPLA, median, millisecondsOf, timeCommand } from './harness.ts'
import { shown } from './stopwatch.ts'
import { translationsCsv } from './translations.ts'

const RUNS = 3
const ANNOTATORS = 5
const CASES = [
  { rows: 10_000, size: 50 },
  { rows: 100_000, size: 500 },
  { rows: 100_000, size: 5000 },
]

const workspace = openWorkspace(freshFolder('campaigns'))
const hexapla = (...args: string[]): unknown => timeCommand([...HEXAPLA, ...args])
const server = await startServer(workspace.root, '--no-demo')
const browser = await chromium.launch({ executablePath: findBrowser() })
const page = await browser.newPage({ baseURL: server.origin })

async function time(work: () => unknown, prepare?: () => Promise<unknown>): Promise<string> {
  const times: number[] = []
  while (times.length < RUNS) {
    await prepare?.()
    times.push(await millisecondsOf(work))
  }
  return `${formatCount(Math.round(median(times)))} ms`
}

async function timeCase({ rows, size }: (typeof CASES)[number]): Promise<Record<string, string>> {
  const name = `sample-${size}`
  const [file, folder] = [join(workspace.root, `${name}.csv`), join(workspace.datasets, name)]
  writeFileSync(file, translationsCsv(rows))
  hexapla('import', file, '--out', folder)
  const [dataset, settings] = [await openDataset(folder), { size, annotators: ANNOTATORS }]

  const { id } = await createDatasetCampaign(workspace, dataset, settings)
  const [items, links] = [readItems(workspace, id), listLinks(workspace, 'annotator', id)]
  const draw = seededDraw(42)
  for (const link of links) {
    const answers = items.map(({ key }) => answer(key, { score: 1 + draw(5) }))
    receiveRatings(workspace, link.id, { answers, since: '' })
  }

  const call = (path: string, data?: object): Promise<unknown> =>
    page.request.fetch(path, { method: data ? 'POST' : 'GET', data, failOnStatusCode: true })
  const open = (path: string, selector: string) => (): Promise<unknown> =>
    page.goto(path).then(() => shown(page, selector))
  const fillForm = async (): Promise<void> => {
    await page.goto(newCampaignPage(name), { waitUntil: 'networkidle' })
    await page.getByLabel('Sample size').fill(`${size}`)
  }
  const submitForm = (): Promise<unknown> =>
    page.keyboard.press('Enter').then(() => shown(page, 'a[href*="/rate/"]'))
  return {
    'Draw the sample: command': await time(() => hexapla('ratings', 'sample', folder, '--size', `${size}`)),
    'Make a campaign: library': await time(() => createDatasetCampaign(workspace, dataset, settings)),
    'Make a campaign: route': await time(() => call('/api/campaigns', { dataset: name, ...settings })),
    'Make a campaign: page': await time(submitForm, fillForm),
    'Open an annotator’s link': await time(open(linkPath(links[0]!), 'main[aria-busy=false]')),
    'Results: library': await time(() => reportOf(readResults(workspace, id))),
    'Results: command': await time(() => hexapla('ratings', 'report', id, '--data', workspace.root)),
    'Results: route': await time(() => call(campaignApi(id))),
    'Results: page': await time(open(campaignPage(id), '[aria-label^="Ratings by score"]')),
    'Export as CSV: route': await time(() => call(`${campaignApi(id)}/export`)),
    'List campaigns: page': await time(open('/campaigns', 'progress, [role=progressbar]')),
  }
}

try {
  await page.goto(server.link)
  const columns: Record<string, string>[] = []
  for (const each of CASES) columns.push(await timeCase(each))
  const sizes = CASES.map(({ rows, size }) => `${formatCount(size)} of ${formatCount(rows)} rows`)
  console.log(
    formatTable(
      [`${ANNOTATORS} annotators, median of ${RUNS}`, ...sizes],
      Object.keys(columns[0]!).map((step) => [step, ...columns.map((column) => column[step]!)]),
    ),
  )
} finally {
  await browser.close()
  await server.stop()
}
