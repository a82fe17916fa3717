// Key press to next item beside Pearmut, and 200 annotators at once.
// Pearmut needs Python 3.12 or later: name it with PEARMUT_PYTHON if python3 is older.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Browser, chromium, type Page } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { counted, formatCount, formatTable } from '../lib/base/format.ts'
import { quantile } from '../lib/metrics/bootstrap.ts'
import { addDemoCampaign } from '../lib/ratings/demo.ts'
import { readResults, realJudgements } from '../lib/ratings/results.ts'
import { readItems } from '../lib/ratings/store.ts'
import { answer, postAnswer } from '../lib/ratings/testing/campaigns.ts'
import { startServer } from '../lib/testing/command.ts'
import { createLink, linkPath } from '../lib/workspace/links.ts'
import { openWorkspace } from '../lib/workspace/workspace.ts'
import { freshFolder, median, peerEnvironment, speedUp } from './harness.ts'
import { startPeer } from './peer-server.ts'
import { timeChange } from './stopwatch.ts'

const LATENCY_MS = 200
const PRESSES = 30
const CROWD = 200

const workspace = openWorkspace(freshFolder('ratings'))

interface Tool {
  url: string
  /** The element that holds the source text. */
  source: string
  /** Whatever has to be done before the key that moves on, which is not timed. */
  prepare: (page: Page) => Promise<unknown>
  key: string
}

async function timePresses(browser: Browser, { url, source, prepare, key }: Tool): Promise<number> {
  const page = await browser.newPage()
  await page.goto(url, { waitUntil: 'networkidle' })
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  const conditions = { offline: false, latency: LATENCY_MS, downloadThroughput: -1, uploadThroughput: -1 }
  await session.send('Network.emulateNetworkConditions', conditions)
  const roundTrip = await page.evaluate<number>(
    `(start => fetch(location.href, { method: 'HEAD', cache: 'no-store' }).then(() => performance.now() - start))(performance.now())`,
  )
  if (roundTrip < 0.9 * LATENCY_MS) throw new Error(`The latency is not in effect at ${url}.`)

  const times: number[] = []
  while (times.length < PRESSES) {
    await prepare(page)
    times.push(await timeChange(page, source, () => page.keyboard.press(key)))
  }
  await page.close()
  return median(times)
}

async function timePearmut(browser: Browser, campaign: string): Promise<number> {
  const bin = peerEnvironment('ratings', process.env.PEARMUT_PYTHON)
  const cwd = freshFolder('pearmut')
  const documents = readItems(workspace, campaign).map(({ id, source, translation }) => [
    { item_id: id, src: source.text, tgt: { system: translation.text } },
  ])
  const info = { assignment: 'task-based', protocol: 'DA', users: ['one'] }
  writeFileSync(join(cwd, 'campaign.json'), JSON.stringify({ campaign_id: 'bench', info, data: [documents] }))
  execFileSync(join(bin, 'pearmut'), ['add', 'campaign.json'], { cwd })

  // `pearmut run` starts this same app, but on every network interface.
  const server = await startPeer([join(bin, 'uvicorn'), 'pearmut.app:app'], { cwd })
  try {
    const url = `${server.origin}/annotate?campaign_id=bench&user_id=one`
    const prepare = async (page: Page): Promise<void> => {
      await page.locator('input[type=range]').click()
      await page.locator('#button_next:not(.button-disabled)').focus()
    }
    return await timePresses(browser, { url, source: '.output_src', prepare, key: 'Enter' })
  } finally {
    await server.stop()
  }
}

/** Everyone sends one rating a request, each as soon as the last is acknowledged. */
async function timeCrowd(origin: string): Promise<string[][]> {
  const { id } = await addDemoCampaign(workspace)
  const items = readItems(workspace, id)
  const links = Array.from({ length: CROWD }, () => createLink(workspace, 'annotator', id))
  const waits: number[] = []
  let errors = 0
  const start = performance.now()
  await Promise.all(
    links.map(async (link, person) => {
      for (const [index, { key }] of items.entries()) {
        const sent = performance.now()
        const receipt = await postAnswer(origin, link, answer(key, { score: 1 + ((person + index) % 5) }))
          .then((response) => response.json())
          .catch(() => undefined)
        if (receipt?.refused?.length !== 0) errors++
        waits.push(performance.now() - sent)
      }
    }),
  )
  const seconds = (performance.now() - start) / 1000
  const lost = waits.length - realJudgements(readResults(workspace, id)).length
  if (lost > 0 || errors > 0) process.exitCode = 1
  waits.sort((a, b) => a - b)
  return [
    ['Ratings sent', formatCount(waits.length)],
    ['Lost', formatCount(lost)],
    ['Errors', formatCount(errors)],
    ['Ratings a second', formatCount(Math.round(waits.length / seconds))],
    ['Wait for acknowledgement, 95th percentile', `${Math.round(quantile(waits, 0.95))} ms`],
  ]
}

const server = await startServer(workspace.root, '--no-demo')
const browser = await chromium.launch({ executablePath: findBrowser() })
try {
  const { id } = await addDemoCampaign(workspace)
  const ours = await timePresses(browser, {
    url: server.origin + linkPath(createLink(workspace, 'annotator', id)),
    source: '[aria-label=Source] .passage',
    prepare: () => sleep(100),
    key: '4',
  })
  const theirs = await timePearmut(browser, id)
  const row = [
    `Key press to next item, median of ${PRESSES}`,
    ...[ours, theirs].map((ms) => `${ms.toFixed(1)} ms`),
  ]
  console.log(
    formatTable(
      [`With ${LATENCY_MS} ms of latency`, 'Hexapla', 'Pearmut', 'Faster'],
      [[...row, speedUp(theirs, ours)]],
    ),
  )
  console.log(
    `\n${formatTable([`${counted(CROWD, 'annotator')} at once`, 'Hexapla'], await timeCrowd(server.origin))}`,
  )
} finally {
  await browser.close()
  await server.stop()
}
