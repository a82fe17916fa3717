// Has a release fill a workspace, and packs it with what that release reads back. For each new format:
//   npx tsx lib/testing/releases/record.ts BUILT_CLONE NAME
// Its text is the demos'. The scores, verdicts and outputs are arbitrary test values.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { strToU8, zipSync } from 'fflate'
import { parquetReadObjects } from 'hyparquet'
import { clientOf, contentsOf, partsOfLink } from './contents.ts'

const [clone, name] = process.argv.slice(2) as [string, string]
const [command, workspace] = [
  join(clone, 'dist/cli/main.js'),
  join(mkdtempSync(join(tmpdir(), 'release-')), 'data'),
]
const server = spawn(process.execPath, [command, 'serve', '--data', workspace, '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
})
process.once('exit', () => server.kill())
let printed = ''
while (!/http\S+/.test(printed)) printed += await once(server.stdout, 'data')
const client = clientOf(command, new URL(/http\S+/.exec(printed)![0]).origin, workspace)
const { run, json, lines } = client
const folderOf = (dataset: string) => join(workspace, 'datasets', dataset)

function answer(section: string, path: string, values: [key: string, value: object][]) {
  const { id, token } = partsOfLink(path)
  const answers = values.map(([key, value]) => ({ id: randomUUID(), key, value, madeAt: Date.now() }))
  return json(`${section}/${id}`, { answers }, token).then(({ refused }) => {
    if (refused.length > 0) throw new Error(JSON.stringify(refused))
  })
}

writeFileSync(
  join(workspace, 'pairs.csv'),
  'en,fr,mt_fr,topic\nIt rains.,Il pleut.,Ça pleut.,sky\nIt snows.,Il neige.,Ça neige.,sky\n',
)
const job = await json('jobs', { command: 'import', options: { files: ['pairs.csv'] } })
while ((await json(`jobs/${job.id}`)).state !== 'done') await setTimeout(100)

await json('campaigns', { dataset: 'pairs', scale: 'esa', annotators: 2 })
await json('campaigns', { dataset: 'demo-chains', size: 4, checks: 1 })
for (const { id } of await json('campaigns')) {
  const links = await json(`campaigns/${id}/links`)
  for (const [person, link] of links.entries()) {
    const { items, scale } = await json(`rate/${link.id}`, undefined, partsOfLink(link.path).token)
    const spans = [{ start: 0, end: 2, severity: 'minor' }]
    const valueOf = (index: number) =>
      JSON.stringify(scale).includes('"esa"')
        ? { score: 60 + index, spans }
        : { score: 1 + ((index + person) % 5), comment: `Test ${index}` }
    await answer(
      'rate',
      link.path,
      items.slice(0, 4).map(({ key }, index) => [key, valueOf(index)]),
    )
  }
  await json(`links/${links.at(-1).id}`, { action: 'revoke' })
}

const terms = await parquetReadObjects({
  file: new Uint8Array(readFileSync(join(folderOf('demo-gloss'), 'terms.parquet'))).buffer,
})
const bracketed = terms.filter((term) => term.bracketed).slice(0, 6)
const reviewer = await json('datasets/demo-gloss/reviewers', {})
await answer(
  'review',
  reviewer.path,
  bracketed.map((term, index) => [
    `${term.english_start}-${term.english_end}:${term.chunk}`,
    { verdict: index % 2 ? 'accepted' : 'rejected' },
  ]),
)

for (const [dataset, target] of [
  ['demo-chains', 'fr'],
  ['demo-gloss', 'twi'],
] as const) {
  const rows = await lines(`datasets/${dataset}/export?format=jsonl`)
  const file = join(workspace, 'vowelless.jsonl')
  writeFileSync(
    file,
    rows
      .map((row) => `${JSON.stringify({ id: row.id, translation: row[target].replace(/[ou]/g, '') })}\n`)
      .join(''),
  )
  run('evaluate', folderOf(dataset), file, '--target', target)
}

const contents = await contentsOf(client, workspace)
server.kill()
await once(server, 'exit')
for (const extra of ['corrected', 'owner-token', 'vowelless.jsonl', 'pairs.csv'])
  rmSync(join(workspace, extra), { recursive: true })
const paths = readdirSync(workspace, { recursive: true, encoding: 'utf8' }).filter((path) =>
  statSync(join(workspace, path)).isFile(),
)
const files = Object.fromEntries(
  paths.map((path) => [`workspace/${path}`, readFileSync(join(workspace, path))]),
)
writeFileSync(
  join(import.meta.dirname, `${name}.zip`),
  zipSync({ ...files, 'contents.json': strToU8(JSON.stringify(contents)) }, { level: 9 }),
)
