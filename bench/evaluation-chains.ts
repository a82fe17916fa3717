// `hexapla evaluate` beside sacreBLEU on 1,000 chains. Usage: npx tsx bench/evaluation-chains.ts [LANGUAGE...]
import { execFileSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { formatTable } from '../lib/base/format.ts'
import type { Evaluation } from '../lib/evaluation/assess.ts'
import { garbled, rowsIn, writeSystem } from '../lib/evaluation/testing/systems.ts'
import { realPath } from '../lib/testing/files.ts'
import { freshFolder, HEXAPLA, peerEnvironment, speedUp, timeCommand, WORK } from './harness.ts'

const CHAINS = 1000
const CORPUS_LINES = 200_000
const PEER = join(import.meta.dirname, '../lib/evaluation/testing/sacrebleu_tiers.py')

const languages = process.argv.length > 2 ? process.argv.slice(2) : ['zh', 'ar']
const python = join(peerEnvironment('evaluation'), 'python')
const dataset = join(WORK, 'evaluation-chains')
if (!existsSync(dataset)) {
  const corpus = freshFolder('evaluation-corpus')
  execFileSync(python, [realPath('tools/make_un_corpus.py'), corpus, String(CORPUS_LINES)])
  timeCommand([
    ...HEXAPLA,
    'build',
    'chains',
    corpus,
    '--out',
    dataset,
    '--split-documents',
    '--in-range-only',
    '--total',
    String(CHAINS),
  ])
  rmSync(corpus, { recursive: true })
}

const folder = freshFolder('evaluation')
const table: string[][] = []
for (const language of languages) {
  const rows = await rowsIn(dataset, ['id', language])
  const outputs = writeSystem(folder, language, rows, (row, index) => garbled(row[language]!, 4, index))
  const ours = timeCommand([...HEXAPLA, 'evaluate', dataset, outputs, '--target', language, '--json'])
  const peer = timeCommand([python, PEER, dataset, outputs, language])
  const { tiers, rows: chains } = JSON.parse(ours.output) as Evaluation
  const gaps = Object.entries(JSON.parse(peer.output) as Record<string, number>).map(([tier, score]) =>
    Math.abs(tiers![tier]!.chrf! - score),
  )
  if (chains !== CHAINS || !gaps.every((gap) => gap < 1e-9)) {
    throw new Error(`${language}: on ${chains} chains, the tiers’ scores differ by ${gaps.join(', ')}.`)
  }
  table.push([
    language,
    ...[ours, peer].map(({ seconds, peakMegabytes }) => `${seconds.toFixed(1)} s, ${peakMegabytes} MB`),
    speedUp(peer.seconds, ours.seconds),
    Math.max(...gaps).toExponential(0),
  ])
}
console.log(
  formatTable(
    ['Target', 'Hexapla, whole report', 'sacreBLEU, chrF by tier', 'Speed-up', 'Largest gap in chrF'],
    table,
  ),
)
