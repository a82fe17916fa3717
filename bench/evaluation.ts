// `hexapla evaluate` beside its peers, on WMT24's 26 Czech systems and on 100,000 rows.
// Usage: npx tsx bench/evaluation.ts [wmt|large]
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatTable } from '../lib/base/format.ts'
import { realPath } from '../lib/testing/files.ts'
import { freshFolder, HEXAPLA, median, peerEnvironment, type Run, speedUp, timeCommand } from './harness.ts'

const LARGE_ROWS = 100_000
const WMT = realPath('data/wmt24/txt')
const PEER = join(import.meta.dirname, 'evaluation-peer.py')

const bin = peerEnvironment('evaluation')
const folder = freshFolder('evaluation')
const reference = join(WMT, 'references/en-cs.refA.txt')
const outputOf = (name: string): string => join(WMT, 'system-outputs/en-cs', name)
const evaluate = (...args: string[]): string[] => [
  ...HEXAPLA,
  'evaluate',
  ...args,
  '--target',
  'cs',
  '--json',
]

function timed(command: string[], runs: number): Run {
  const all = Array.from({ length: runs }, () => timeCommand(command))
  return { ...all[0]!, seconds: median(all.map(({ seconds }) => seconds)) }
}

/** `baseline` is sacreBLEU's run, which the others are set against. */
function compare(
  title: string,
  files: string[],
  baseline: [string, string[]],
  further: [string, string[]][],
  runs: number,
): void {
  const [wanted, ...outputs] = files
  const sacrebleu = timed(
    [join(bin, 'sacrebleu'), wanted!, '-i', ...outputs, '-m', 'bleu', 'chrf', '-f', 'text', ...baseline[1]],
    1,
  )
  const commands: [string, string[]][] = [
    ['Hexapla: three metrics, every pair', evaluate(...files)],
    ...further,
    ['bleuscore: BLEU alone', [join(bin, 'python'), PEER, 'bleuscore', ...files]],
    ['fastchrf: each row’s chrF alone', [join(bin, 'python'), PEER, 'fastchrf', ...files]],
  ]
  const results = [
    ...commands.map(([name, command]) => [name, timed(command, runs)] as const),
    [baseline[0], sacrebleu] as const,
  ]
  const rows = results.map(([name, { seconds, peakMegabytes }]) => [
    name,
    seconds.toFixed(2),
    peakMegabytes,
    speedUp(sacrebleu.seconds, seconds),
  ])
  console.log(`${formatTable([title, 'Seconds', 'MB', 'Against sacreBLEU'], rows)}\n`)
}

/** Each line gets its number as a last word, so that no tool gains by caching. */
function enlarged(path: string, index: number): string {
  const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1)
  const copy = join(folder, `large-${index}.txt`)
  writeFileSync(
    copy,
    Array.from({ length: LARGE_ROWS }, (_, row) => `${lines[row % lines.length]} ${row}\n`).join(''),
  )
  return copy
}

const [only] = process.argv.slice(2)
if (only !== 'large') {
  const files = [reference, ...readdirSync(outputOf('')).map(outputOf)]
  const dataset = join(folder, 'wmt24')
  timeCommand([...HEXAPLA, 'import', WMT, '--pair', 'en-cs', '--out', dataset])
  const further: [string, string[]][] = [
    ['The same, by document', evaluate(...files, '--documents', join(WMT, 'documents/en-cs.docs'))],
    ['The same, on the imported folder', evaluate(dataset)],
  ]
  compare(
    '26 systems, 998 rows',
    files,
    ['sacreBLEU: two metrics, one baseline', ['--paired-bs']],
    further,
    3,
  )
}
if (only !== 'wmt') {
  const files = [reference, outputOf('GPT-4.txt'), outputOf('IKUN.txt')].map(enlarged)
  compare('2 systems, 100,000 rows', files, ['sacreBLEU: two metrics, no test', []], [], 1)
}
