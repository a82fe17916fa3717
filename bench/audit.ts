// `hexapla audit` beside eflomal with a length ratio and a check for copies.
// Usage: npx tsx bench/audit.ts [quality|speed|million...]
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'csv-stringify/sync'
import Papa from 'papaparse'
import type { AuditSummary } from '../lib/audit/results.ts'
import { formatCount, formatTable } from '../lib/base/format.ts'
import { seededDraw } from '../lib/base/random.ts'
import { jsonLines, realPath } from '../lib/testing/files.ts'
import { freshFolder, HEXAPLA, peerEnvironment, type Run, speedUp, timeCommand } from './harness.ts'

/** The flags for the faults that are planted. The others find what was in the corpus already. */
const PLANTED_FLAGS = ['misaligned', 'cut-short', 'untranslated', 'wrong-language']

const parts = process.argv.length > 2 ? process.argv.slice(2) : ['quality', 'speed', 'million']
const python = join(peerEnvironment('audit'), 'python')
const folder = freshFolder(`audit-${parts.join('-')}`)
const at = (name: string): string => join(folder, name)

const textOf = (path: string): string => readFileSync(realPath('data', path), 'utf8').trimEnd()
const tableOf = (path: string): string[][] => Papa.parse<string[]>(textOf(path)).data.slice(1)
function alignedOf(prefix: string, language: string): string[][] {
  const targets = textOf(`${prefix}.${language}`).split('\n')
  return textOf(`${prefix}.en`)
    .split('\n')
    .map((source, line) => [source, targets[line]!])
}

function ours(pairs: string): Run {
  timeCommand([...HEXAPLA, 'import', pairs, '--out', at('dataset'), '--overwrite'])
  const options = ['--data', at('workspace'), '--out', at('ours.jsonl'), '--overwrite', '--json']
  return timeCommand([...HEXAPLA, 'audit', at('dataset'), ...options])
}

const peer = (pairs: string): Run =>
  timeCommand([python, join(import.meta.dirname, 'audit-peer.py'), pairs, at('peer.jsonl')])

const planter = (...args: string[]): string =>
  execFileSync(python, [realPath('tools/plant_faults.py'), ...args], { encoding: 'utf8' })

function quality(name: string, language: string, pairs: string[][]): string[] {
  writeFileSync(at('pairs.tsv'), stringify([['en', language], ...pairs], { delimiter: '\t' }))
  planter('plant', at('pairs.tsv'), realPath('data/tico19/tico19.fr'), at('planted.jsonl'), at('truth.json'))
  ours(at('planted.jsonl'))
  peer(at('planted.jsonl'))
  const suspects = readFileSync(at('ours.jsonl'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
  for (const row of suspects) row.flags = PLANTED_FLAGS.filter((flag) => row.flags.includes(flag))
  writeFileSync(at('narrow.jsonl'), jsonLines(suspects))
  const [all, narrow, theirs] = ['ours', 'narrow', 'peer'].map((file) =>
    JSON.parse(planter('score', at('truth.json'), at(`${file}.jsonl`))),
  )
  const unplanted: AuditSummary = JSON.parse(ours(at('pairs.tsv')).output)
  return [
    name,
    ...[all, theirs].map(({ averagePrecision }) => String(averagePrecision)),
    ...[narrow, all].map(({ flagPrecision, flagRecall }) => `${flagPrecision}, ${flagRecall}`),
    `${formatCount(unplanted.flagged)} of ${formatCount(unplanted.total)}`,
  ]
}

/** Each pair joins two drawn from Akuapem, so that nearly all are distinct. */
function generated(count: number): string {
  const [pairs, draw] = [tableOf('twi/akuapem/verified_data.csv'), seededDraw(1)]
  const rows = Array.from({ length: count }, (_, row) => {
    const [first, second] = [pairs[draw(pairs.length)]!, pairs[draw(pairs.length)]!]
    return { id: `p${row}`, en: `${first[0]} ${second[0]}`, tw: `${first[1]} ${second[1]}` }
  })
  writeFileSync(at('generated.jsonl'), jsonLines(rows))
  return at('generated.jsonl')
}

const cost = ({ seconds, peakMegabytes }: Run): string => `${seconds.toFixed(1)} s, ${peakMegabytes} MB`

if (parts.includes('quality')) {
  const header = [
    'Corpus',
    'Hexapla',
    'Baseline',
    'Four flags: precision, recall',
    'All flags',
    'Flagged, unplanted',
  ]
  const rows = [
    quality('MAFAND, English–Twi', 'tw', tableOf('twi/mafand/train.tsv')),
    quality('Akuapem, English–Twi', 'tw', tableOf('twi/akuapem/verified_data.csv')),
    quality('TICO-19, English–Russian', 'ru', alignedOf('tico19/tico19', 'ru')),
  ]
  console.log(formatTable(header, rows))
}
if (parts.includes('speed')) {
  const pairs = generated(100_000)
  const [mine, theirs] = [ours(pairs), peer(pairs)]
  const row = ['100,000', cost(mine), cost(theirs), speedUp(theirs.seconds, mine.seconds)]
  console.log(formatTable(['Pairs', 'Hexapla', 'Baseline', 'Speed-up'], [row]))
}
if (parts.includes('million'))
  console.log(formatTable(['Pairs', 'Hexapla'], [['1,000,000', cost(ours(generated(1_000_000)))]]))
