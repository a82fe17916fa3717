// `hexapla import` beside Hugging Face `datasets`, from a file to Parquet. With --memory, its peak on 2 GB instead.
// With --tmx, only a large translation memory, beside translate-toolkit.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'csv-stringify/sync'
import { formatBytes, formatCount, formatTable } from '../lib/base/format.ts'
import { UN_LANGUAGES } from '../lib/chains/columns.ts'
import type { Dataset } from '../lib/dataset/manifest.ts'
import { element, textElement, XML_DECLARATION } from '../lib/dataset/writers/xml.ts'
import { realPath } from '../lib/testing/files.ts'
import { freshFolder, HEXAPLA, peerEnvironment, type Run, speedUp, timeCommand, WORK } from './harness.ts'

const FORMATS = { csv: 'CSV', jsonl: 'JSON Lines', parquet: 'Parquet, one row group' }
const SIZES = [10_000, 200_000]
const ROWS_IN_2_GB = 1_200_000
const TMX_UNITS = 1_000_000
const BATCH = 1000
const PEER = [join(peerEnvironment('import'), 'python'), join(import.meta.dirname, 'import-peer.py')]

const linesOf = (path: string): string[] => readFileSync(realPath(path), 'utf8').trimEnd().split(/\r?\n/)

/** UN sentences in six languages, in each format. Each text is numbered, so that no dictionary can shrink them. */
function writeInputs(count: number): string {
  const stem = join(WORK, `import-${count}`, 'sentences')
  if (existsSync(`${stem}.ready`)) return stem
  freshFolder(`import-${count}`)
  const sentences = UN_LANGUAGES.map((language) => linesOf(`data/un/security-council/un-sc.${language}`))
  const rowOf = (number: number): object => ({
    id: `s${number}`,
    year: 1994 + (number % 21),
    ...Object.fromEntries(
      sentences.map((lines, index) => [UN_LANGUAGES[index], `${number}. ${lines[number % lines.length]}`]),
    ),
  })
  for (let start = 0; start < count; start += BATCH) {
    const rows = Array.from({ length: BATCH }, (_, row) => rowOf(start + row))
    appendFileSync(`${stem}.csv`, stringify(rows, { header: start === 0 }))
    appendFileSync(`${stem}.jsonl`, rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
  }
  execFileSync(PEER[0]!, [PEER[1]!, 'one-group', `${stem}.csv`, `${stem}.parquet`])
  writeFileSync(`${stem}.ready`, '')
  return stem
}

/** TICO-19's English and French, over and over, with each text numbered. */
function writeTmx(): string {
  const file = join(WORK, `import-${TMX_UNITS}.tmx`)
  if (existsSync(`${file}.ready`)) return file
  const sides = ['en', 'fr'].map((language) => ({
    language,
    lines: linesOf(`data/tico19/tico19.${language}`),
  }))
  const unitOf = (number: number): string => {
    const variants = sides.map(({ language, lines }) =>
      element(
        'tuv',
        { 'xml:lang': language },
        textElement('seg', {}, `${number}. ${lines[number % lines.length]}`),
      ),
    )
    return `${element('tu', { tuid: `u${number}` }, ...variants)}\n`
  }
  writeFileSync(file, `${XML_DECLARATION}<tmx version="1.4"><header srclang="en"/><body>\n`)
  for (let start = 0; start < TMX_UNITS; start += BATCH)
    appendFileSync(file, Array.from({ length: BATCH }, (_, unit) => unitOf(start + unit)).join(''))
  appendFileSync(file, '</body></tmx>\n')
  writeFileSync(`${file}.ready`, '')
  return file
}

function importOurs(file: string, count: number): Run {
  const run = timeCommand([...HEXAPLA, 'import', file, '--out', freshFolder('import-out'), '--json'])
  assert.equal((JSON.parse(run.output) as Dataset).manifest.rows, count)
  return run
}

function importPeers(file: string, count: number, step = 'load'): Run {
  const run = timeCommand([...PEER, step, file, freshFolder('import-out')])
  assert.equal(Number(run.output), count)
  return run
}

const cost = ({ seconds, peakMegabytes }: Run): string => `${seconds.toFixed(2)} s, ${peakMegabytes} MB`

function rowsFor(count: number, measure: (file: string) => string[]): string[][] {
  const stem = writeInputs(count)
  return Object.entries(FORMATS).map(([extension, label]) => {
    const file = `${stem}.${extension}`
    return [label, formatCount(count), formatBytes(statSync(file).size), ...measure(file)]
  })
}

const INPUT = ['Input', 'Rows', 'Size']
if (process.argv.includes('--memory')) {
  const rows = rowsFor(ROWS_IN_2_GB, (file) => [cost(importOurs(file, ROWS_IN_2_GB))])
  console.log(formatTable([...INPUT, 'Hexapla'], rows))
} else if (process.argv.includes('--tmx')) {
  const file = writeTmx()
  const [ours, peers] = [importOurs(file, TMX_UNITS), importPeers(file, TMX_UNITS, 'tmx')]
  const row = [
    'TMX',
    formatCount(TMX_UNITS),
    formatBytes(statSync(file).size),
    cost(ours),
    cost(peers),
    speedUp(peers.seconds, ours.seconds),
  ]
  console.log(formatTable([...INPUT, 'Hexapla', 'translate-toolkit', 'Ratio'], [row]))
} else {
  const rows = SIZES.flatMap((count) =>
    rowsFor(count, (file) => {
      const [ours, peers] = [importOurs(file, count), importPeers(file, count)]
      return [cost(ours), cost(peers), speedUp(peers.seconds, ours.seconds)]
    }),
  )
  console.log(formatTable([...INPUT, 'Hexapla', 'datasets', 'Ratio'], rows))
}
freshFolder('import-out')
