// A mirror study's report through each interface, at the usual size and at ten times that. The model is made up.
import { chromium } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { formatCount, formatTable } from '../lib/base/format.ts'
import { itemsPage, reportPage, studyApi } from '../lib/mirror/pages.ts'
import { reportTask, scoreTask } from '../lib/mirror/tasks.ts'
import { plantedWeights } from '../lib/mirror/testing/planted.ts'
import { translatedStudy } from '../lib/mirror/testing/studies.ts'
import { serveJson } from '../lib/models/testing/serve-json.ts'
import { vllmAnswers } from '../lib/models/testing/vllm.ts'
import { startServer } from '../lib/testing/command.ts'
import { HEXAPLA, millisecondsOf, timeCommand } from './harness.ts'

const SIZES = [550, 5500]

const browser = await chromium.launch({ executablePath: findBrowser() })

async function timeReport(items: number): Promise<Record<string, number>> {
  const { run, workspace } = await translatedStudy(items)
  const model = await serveJson(vllmAnswers(plantedWeights))
  await run(scoreTask, { server: [model.url] })
  const server = await startServer(workspace.root)
  const page = await browser.newPage({ baseURL: server.origin })
  await page.goto(server.link)
  const visit = (path: string): Promise<number> =>
    millisecondsOf(async () => {
      if (!(await page.goto(path))?.ok()) throw new Error(`${path} did not open.`)
    })
  try {
    return {
      'Report: library': await millisecondsOf(() => run(reportTask)),
      'Report: command':
        1000 * timeCommand([...HEXAPLA, 'mirror', 'report', 's', '--data', workspace.root]).seconds,
      'Report: route': await millisecondsOf(() =>
        page.request.get(studyApi('s', 'report'), { failOnStatusCode: true }),
      ),
      'Report: page': await visit(reportPage('s')),
      'Items: page': await visit(itemsPage('s')),
    }
  } finally {
    await Promise.all([page.close(), server.stop(), model.close()])
  }
}

const columns: Record<string, number>[] = []
for (const items of SIZES) columns.push(await timeReport(items))
await browser.close()
const rows = Object.keys(columns[0]!).map((name) => [
  name,
  ...columns.map((times) => `${formatCount(Math.round(times[name]!))} ms`),
])
console.log(formatTable(['One model', ...SIZES.map((items) => `${formatCount(items)} items a suite`)], rows))
