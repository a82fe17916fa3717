// From a 10,000-row CSV file to the first rating that the server has acknowledged, beside Label Studio.
// Each tool is set up through its HTTP API, and is then rated in by key, in a browser with an empty cache.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type APIResponse, type Browser, chromium, expect, type Page } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { formatCount, formatTable } from '../lib/base/format.ts'
import { isActive } from '../lib/server/jobs/job.ts'
import { startServer } from '../lib/testing/command.ts'
import { freshFolder, median, peerEnvironment, speedUp } from './harness.ts'
import { startPeer } from './peer-server.ts'
import { shown } from './stopwatch.ts'
import { translationsCsv } from './translations.ts'

const ROWS = 10_000
const RUNS = 3

const file = translationsCsv(ROWS)

interface Running {
  firstRating: (page: Page) => Promise<void>
  stop: () => Promise<unknown>
}

type Start = (folder: string) => Promise<Running>

async function json(request: Promise<Pick<APIResponse, 'ok' | 'text'>>): ReturnType<APIResponse['json']> {
  const response = await request
  const text = await response.text()
  if (!response.ok()) throw new Error(text)
  return JSON.parse(text)
}

const startHexapla: Start = async (folder) => {
  const { link, origin, stop } = await startServer(folder)
  const headers = { Authorization: `Bearer ${new URL(link).searchParams.get('token')}` }
  const firstRating = async (page: Page): Promise<void> => {
    const call = (method: string, path: string, data?: unknown): ReturnType<typeof json> =>
      json(page.request.fetch(`${origin}/api/${path}`, { method, headers, data }))
    const name = randomUUID()
    const { path } = await call('PUT', `uploads/${name}/rows.csv`, file)
    const job = await call('POST', 'jobs', { command: 'import', options: { files: [path], name } })
    while (isActive(await call('GET', `jobs/${job.id}`))) await sleep(20)
    const { id, candidates } = await call('POST', 'campaigns', { dataset: name })
    expect(candidates).toBe(ROWS)
    const [annotator] = await call('GET', `campaigns/${id}/links`)

    await page.goto(origin + annotator.path, { waitUntil: 'commit' })
    await shown(page, 'main[aria-busy=false]')
    const saved = page.waitForResponse((response) => /"score":4/.test(response.request().postData() ?? ''))
    await page.keyboard.press('4')
    expect(await json(saved)).toMatchObject({ answers: [{ value: { score: 4 } }] })
  }
  return { firstRating, stop }
}

const LABEL_CONFIG = `<View>
  <Text name="source" value="$source"/>
  <Text name="translation" value="$translation"/>
  <Choices name="adequacy" toName="translation">${[1, 2, 3, 4, 5].map((score) => `<Choice value="${score}"/>`).join('')}</Choices>
</View>`
/** Label Studio would otherwise report to its makers, and ask PyPI for a newer release. */
const KEEP_LOCAL = {
  COLLECT_ANALYTICS: '0',
  LATEST_VERSION_CHECK: '0',
  SENTRY_DSN: '',
  FRONTEND_SENTRY_DSN: '',
}
const account = { email: 'bench@example.org', password: randomUUID() }
const labelStudio = join(peerEnvironment('first-rating'), 'label-studio')

const startLabelStudio: Start = async (folder) => {
  const { origin, stop } = await startPeer(
    [labelStudio, 'start', '--no-browser', '--internal-host', '127.0.0.1', '--data-dir', folder],
    {
      cwd: folder,
      env: {
        ...process.env,
        ...KEEP_LOCAL,
        LABEL_STUDIO_USERNAME: account.email,
        LABEL_STUDIO_PASSWORD: account.password,
      },
    },
  )
  const { request } = await browser.newContext({ baseURL: origin })
  const [, csrfmiddlewaretoken = ''] =
    /"csrfmiddlewaretoken" value="(\w+)"/.exec(await (await request.get('/user/login/')).text()) ?? []
  await request.post('/user/login/', { form: { ...account, csrfmiddlewaretoken }, maxRedirects: 0 })
  const { cookies } = await request.storageState()

  const firstRating = async (page: Page): Promise<void> => {
    await page.context().addCookies(cookies)
    const data = { title: 'Adequacy', label_config: LABEL_CONFIG }
    const { id } = await json(request.post('/api/projects/', { data }))
    const multipart = { file: { name: 'rows.csv', mimeType: 'text/csv', buffer: file } }
    const imported = await json(request.post(`/api/projects/${id}/import`, { multipart, timeout: 0 }))
    expect(imported.task_count).toBe(ROWS)

    await page.goto(`${origin}/projects/${id}/data?labeling=1`, { waitUntil: 'commit' })
    await shown(page, 'body:has(input[name="4"]) button[name=submit]')
    const saved = page.waitForResponse((response) => /\/api\/tasks\/\d+\/annotations/.test(response.url()))
    await page.keyboard.press('4')
    await page.keyboard.press('ControlOrMeta+Enter')
    expect(await json(saved)).toMatchObject({ result: [{ value: { choices: ['4'] } }] })
  }
  return { firstRating, stop }
}

async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage()
  page.setDefaultTimeout(120_000)
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  // Label Studio's server would fetch these tips from GitHub.
  await session.send('Network.setBlockedURLs', { urls: ['*/heidi-tips*'] })
  return page
}

async function seconds(work: (page: Page) => Promise<void>): Promise<number> {
  const page = await newPage(browser)
  const start = performance.now()
  await work(page)
  const elapsed = (performance.now() - start) / 1000
  await page.close()
  return elapsed
}

async function timeTool(name: string, start: Start): Promise<number[]> {
  const folder = freshFolder(`first-rating-${name}`)
  let running: Running | undefined
  const fromStart = async (page: Page): Promise<void> => {
    running = await start(folder)
    await running.firstRating(page)
  }
  try {
    const first = await seconds(fromStart)
    await running!.stop()
    const later = await seconds(fromStart)
    const warm: number[] = []
    while (warm.length < RUNS) warm.push(await seconds(running!.firstRating))
    return [first, later, median(warm)]
  } finally {
    await running?.stop()
  }
}

const browser = await chromium.launch({
  executablePath: findBrowser(),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
})
try {
  const ours = await timeTool('hexapla', startHexapla)
  const theirs = await timeTool('label-studio', startLabelStudio)
  const cases = [
    'With the first start after installing',
    'With a later start',
    `On a running server, median of ${RUNS}`,
  ]
  console.log(
    formatTable(
      [`${formatCount(ROWS)} rows to the first rating`, 'Hexapla', 'Label Studio', 'Faster'],
      cases.map((name, index) => {
        const times = [ours[index]!, theirs[index]!] as const
        return [name, ...times.map((time) => `${time.toFixed(2)} s`), speedUp(times[1], times[0])]
      }),
    ),
  )
} finally {
  await browser.close()
}
