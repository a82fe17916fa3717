// Reading and exporting chains, beside the last release. Each side serves the dataset that it has built itself.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { watchFiles } from '../e2e/files.ts'
import { formatBytes, formatTable } from '../lib/base/format.ts'
import { datasetApi, datasetPage } from '../lib/dataset/links.ts'
import { COMMAND } from '../lib/testing/command.ts'
import { FIRST_LINE, freshPage, mediansOf, ms, type Served, timeVisit, TRIALS } from './browser-timing.ts'
import { millisecondsOf, speedUp, timeCommand, WORK } from './harness.ts'
import { RELEASE, releasedCommand } from './released.ts'
import { timeChange } from './stopwatch.ts'
import { AT_FULL_SIZE, FULL_LINES, unCorpus } from './un-corpus.ts'

const LINES = AT_FULL_SIZE ? FULL_LINES : 1_000_000
const NAME = `un-${LINES}`
/** A glance at a chain before stepping on. */
const READING_MS = 1000
const BYTES = 'Moved before the chain shows'

async function serve(command: string, side: string): Promise<Served & { stop(): void }> {
  const workspace = join(WORK, `browser-${side}`)
  if (!existsSync(join(workspace, 'datasets', NAME))) {
    const options = ['--data', workspace, '--name', NAME, '--split-documents']
    timeCommand([process.execPath, command, 'build', 'chains', unCorpus(LINES), ...options])
  }
  const options = ['serve', '--data', workspace, '--port', '0', '--no-demo']
  const child = spawn(process.execPath, [command, ...options], { stdio: ['ignore', 'pipe', 'inherit'] })
  const [link] = /http:\S+/.exec(String(await once(child.stdout, 'data')))!
  return { link, origin: new URL(link).origin, stop: () => child.kill() }
}

async function timeReading(page: Page, share: number): Promise<Record<string, number>> {
  const files = watchFiles(page)
  const times: Record<string, number> = {
    'First rows': await timeVisit(page, datasetPage(NAME), '[role=cell]'),
  }
  await files.indexLoaded()
  await timeChange(page, '[role=status]', () => page.getByRole('checkbox', { name: /^hard/ }).click())
  const link = page
    .getByRole('table')
    .getByRole('link')
    .nth(10 * share)
  times['Open a hard chain'] = await timeChange(page, FIRST_LINE, () => link.click())
  const bytes = files.textBytes()
  await page.waitForTimeout(READING_MS)
  times['Next chain'] = await timeChange(page, FIRST_LINE, () => page.keyboard.press('n'))
  times['Next chain again, at once'] = await timeChange(page, FIRST_LINE, () => page.keyboard.press('n'))
  return { ...times, [BYTES]: bytes }
}

/** The export of one year's hard chains, through the route. */
function timeExport({ link, origin }: Served, format: string): Promise<number> {
  const headers = { Authorization: `Bearer ${new URL(link).searchParams.get('token')}` }
  const url = `${origin}${datasetApi(NAME, 'export')}?format=${format}&difficulty=hard&year=2005`
  return millisecondsOf(async () => {
    const response = await fetch(url, { headers })
    if (!response.ok) throw new Error(await response.text())
    await response.body!.pipeTo(new WritableStream())
  })
}

const servers = [await serve(releasedCommand(), RELEASE), await serve(COMMAND, 'current')]
const browser = await chromium.launch({ executablePath: findBrowser() })
try {
  const results = servers.map((): Record<string, number>[] => [])
  // The sides take turns, so that both meet the machine in the same state.
  for (const share of TRIALS) {
    for (const [side, server] of servers.entries()) {
      const page = await freshPage(browser, server)
      results[side]!.push(await timeReading(page, share))
      await page.close()
    }
  }
  const medians = results.map(mediansOf)
  for (const [side, server] of servers.entries()) {
    // The first export may have to wait for the disk.
    medians[side]!['Export one year’s hard chains, the first time'] = await timeExport(server, 'parquet')
    for (const format of ['parquet', 'jsonl', 'csv'])
      medians[side]![`Export again, ${format}`] = await timeExport(server, format)
  }
  const [theirs, ours] = medians as [Record<string, number>, Record<string, number>]
  const rows = Object.entries(ours).map(([name, value]) =>
    name === BYTES
      ? [name, formatBytes(value), formatBytes(theirs[name]!), '']
      : [name, ms(value), ms(theirs[name]!), speedUp(theirs[name]!, value)],
  )
  console.log(formatTable([NAME, 'Hexapla', RELEASE, 'Faster by'], rows))
} finally {
  await browser.close()
  for (const server of servers) server.stop()
}
