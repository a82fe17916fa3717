// `hexapla evaluate` beside its peers, on WMT24's 26 Czech systems and on 100,000 rows.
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

type Entry = [name: string, command: string[], runs?: number]

function compare(title: string, files: string[], further: Entry[], runs: number): void {
  const entries: Entry[] = [
    ['Hexapla: three metrics, every pair', evaluate(...files)],
    ...further,
    ['bleuscore: BLEU alone', [join(bin, 'python'), PEER, 'bleuscore', ...files]],
    ['fastchrf: each row’s chrF alone', [join(bin, 'python'), PEER, 'fastchrf', ...files]],
  ]
  const results = entries.map(([, command, own = runs]) => timed(command, own))
  const rows = results.map(({ seconds, peakMegabytes }, index) => [
    entries[index]![0],
    seconds.toFixed(2),
    peakMegabytes,
    speedUp(seconds, results[0]!.seconds),
  ])
  console.log(`${formatTable([title, 'Seconds', 'MB', 'Time against the first'], rows)}\n`)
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

const files = [reference, ...readdirSync(outputOf('')).map(outputOf)]
const dataset = join(folder, 'wmt24')
timeCommand([...HEXAPLA, 'import', WMT, '--pair', 'en-cs', '--out', dataset])
const sacrebleu = [
  join(bin, 'sacrebleu'),
  reference,
  '-i',
  ...files.slice(1),
  '-m',
  'bleu',
  'chrf',
  '--paired-bs',
  '-f',
  'text',
]
const further: Entry[] = [
  ['The same, by document', evaluate(...files, '--documents', join(WMT, 'documents/en-cs.docs'))],
  ['The same, on the imported folder', evaluate(dataset)],
  ['sacreBLEU: two metrics, one baseline', sacrebleu, 1],
]
compare('26 systems, 998 rows', files, further, 3)
// sacreBLEU is left out here, since it keeps every reference's n-grams in memory.
compare(
  '2 systems, 100,000 rows',
  [reference, outputOf('GPT-4.txt'), outputOf('IKUN.txt')].map(enlarged),
  [],
  1,
)
