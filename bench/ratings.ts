// Key press to next item beside Pearmut.
// Pearmut needs Python 3.12 or later: name it with PEARMUT_PYTHON if python3 is older.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Browser, chromium, type Page } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { formatTable } from '../lib/base/format.ts'
import { addDemoCampaign } from '../lib/ratings/demo.ts'
import { readItems } from '../lib/ratings/store.ts'
import { startServer } from '../lib/testing/command.ts'
import { createLink, linkPath } from '../lib/workspace/links.ts'
import { openWorkspace } from '../lib/workspace/workspace.ts'
import { freshFolder, median, peerEnvironment, speedUp } from './harness.ts'
import { startPeer } from './peer-server.ts'
import { timeChange } from './stopwatch.ts'

const LATENCY_MS = 200
const PRESSES = 30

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
} finally {
  await browser.close()
  await server.stop()
}
