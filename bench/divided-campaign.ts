// Making, and reporting on, a campaign of 300 documents, 16 systems and 60 annotators.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatCount, formatTable } from '../lib/base/format.ts'
import { seededDraw } from '../lib/base/random.ts'
import { openDataset } from '../lib/dataset/open.ts'
import { assignmentOf, receiveRatings } from '../lib/ratings/annotator.ts'
import { createDatasetCampaign } from '../lib/ratings/from-dataset.ts'
import { readResults, reportOf } from '../lib/ratings/results.ts'
import { answer } from '../lib/ratings/testing/campaigns.ts'
import { listLinks } from '../lib/workspace/links.ts'
import { openWorkspace } from '../lib/workspace/workspace.ts'
import { freshFolder, HEXAPLA, median, millisecondsOf, timeCommand } from './harness.ts'

const SETTINGS = { scale: 'esa', size: 300, annotators: 60, perItem: 1, documents: true } as const
const RUNS = 3

const draw = seededDraw(1)
const root = freshFolder('divided-campaign')
const workspace = openWorkspace(root)
const folder = join(workspace.datasets, 'test-set')
const systems = Array.from({ length: 16 }, (_, index) => `system_${index + 1}`)

// As in WMT24, a row has about 32 words. A document has 1 to 10 rows.
const text = (): string => Array.from({ length: 8 + draw(48) }, () => draw(36 ** 5).toString(36)).join(' ')
const rows = Array.from({ length: SETTINGS.size }, (_, document) =>
  Array.from({ length: 1 + draw(10) }, (_, row) => ({
    id: `${document}.${row}`,
    document: `document-${document}`,
    ...Object.fromEntries(['source', ...systems].map((column) => [column, text()])),
  })),
).flat()
writeFileSync(join(root, 'rows.jsonl'), rows.map((row) => JSON.stringify(row)).join('\n'))
timeCommand([...HEXAPLA, 'import', join(root, 'rows.jsonl'), '--out', folder])
const dataset = await openDataset(folder)

async function timed(work: () => unknown): Promise<string> {
  const times: number[] = []
  while (times.length < RUNS) times.push(await millisecondsOf(work))
  return `${formatCount(Math.round(median(times)))} ms`
}

const command = (...words: string[]): unknown =>
  timeCommand([...HEXAPLA, 'ratings', ...words, '--data', root])
const options = { ...SETTINGS, source: 'source', translations: systems }
const flags = `--scale esa --size 300 --annotators 60 --per-item 1 --documents --source source`.split(' ')
const made = [
  await timed(() => createDatasetCampaign(workspace, dataset, options)),
  await timed(() =>
    command('create', folder, ...flags, ...systems.flatMap((name) => ['--translations', name])),
  ),
]

const { id } = await createDatasetCampaign(workspace, dataset, options)
for (const link of listLinks(workspace, 'annotator', id)) {
  const { items } = assignmentOf(workspace, link.id)
  const answers = items.map(({ key }) => answer(key, { score: draw(101), milliseconds: draw(60_000) }))
  receiveRatings(workspace, link.id, { answers, since: '' })
}
const report = (): ReturnType<typeof reportOf> => reportOf(readResults(workspace, id))
const reported = [await timed(report), await timed(() => command('report', id))]
console.log(
  formatTable(
    [`${formatCount(report().ratings)} ratings, median of ${RUNS}`, 'Library', 'Command'],
    [
      ['Make the campaign', ...made],
      ['Report on it', ...reported],
    ],
  ),
)
