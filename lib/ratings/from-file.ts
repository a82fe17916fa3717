import { describeFile } from '../base/checksum.ts'
import { InputError } from '../base/errors.ts'
import { formatCount, listed } from '../base/format.ts'
import { openTable, requireColumns, type TableOptions } from '../input/read.ts'
import type { Level } from '../metrics/agreement.ts'
import { buildReport, type RatingsReport } from './report.ts'
import { isOnScale, SCALES } from './scales.ts'
import { type HumanScore, translationKey } from './scores.ts'
import { type Basis, parseSignature } from './signature.ts'
import { firstSpellings, refuseLookAlikeItems } from './spellings.ts'

const REQUIRED = ['item', 'annotator', 'score']
const OPTIONAL = ['system', 'stratum', 'signature']
const NO_SCORE = /^(|[-–—]|#?n\/?a|nan|null|cannot judge)$/i
/** A comma before three digits might separate thousands. */
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+|\d+,(?!\d{3}$)\d+)(e[+-]?\d+)?$/i
const MAX_ORDINAL = 10
const MAX_SCORES = 1_000_000

interface ScoreFile {
  scores: HumanScore[]
  unscored: number
  signatures: Set<string>
  notes: string[]
}

async function readScores(path: string, options: TableOptions): Promise<ScoreFile> {
  const table = await openTable(path, { ...options, expect: [...REQUIRED, ...OPTIONAL] })
  requireColumns(table, REQUIRED)
  const file: ScoreFile = { scores: [], unscored: 0, signatures: new Set(), notes: table.notes }
  const firstLines = new Map<string, number>()
  const respelt: string[] = []
  // An export's names were not typed row by row, and stand as they are.
  const isExport = table.columns.includes('signature')
  const speller = (): ((typed: string) => string) =>
    isExport ? (typed) => typed : firstSpellings((typed, first) => respelt.push(`"${typed}" as "${first}"`))
  const spell = { annotator: speller(), system: speller(), stratum: speller() }
  for await (const row of table.rows()) {
    const cell = (column: string): string => String(row.values[column] ?? '').trim()
    const fault = (problem: string): Error => new InputError(`${table.where(row)}: ${problem}`)
    const [item, annotator, typed] = [
      cell('item'),
      spell.annotator(cell('annotator')),
      cell('score').normalize('NFKC'),
    ]
    if (!item || !annotator) throw fault(`the ${item ? 'annotator' : 'item'} is empty.`)
    file.signatures.add(cell('signature'))
    if (NO_SCORE.test(typed)) {
      file.unscored++
      continue
    }
    const score = Number(typed.replace(',', '.'))
    if (!NUMBER.test(typed) || !Number.isFinite(score)) {
      throw fault(`the score "${typed}" is not a plain number, such as 4 or 72.5.`)
    }
    const given = {
      item,
      annotator,
      score,
      system: spell.system(cell('system')) || undefined,
      stratum: spell.stratum(cell('stratum')) || undefined,
    }
    const key = `${translationKey(given)}\0${annotator}`
    if (firstLines.has(key)) {
      throw fault(
        `${annotator} has scored item ${item} already, on ${table.unit} ${firstLines.get(key)}. Remove one, or tell them apart with a "system" column.`,
      )
    }
    if (file.scores.length === MAX_SCORES)
      throw fault(`a report takes at most ${formatCount(MAX_SCORES)} scores.`)
    firstLines.set(key, row.line)
    file.scores.push(given)
  }
  if (!isExport) refuseLookAlikeItems(path, file.scores)
  if (respelt.length > 0) file.notes.push(`Read ${listed(respelt)}.`)
  return file
}

async function basisOfFile(path: string, { scores, signatures }: ScoreFile): Promise<Basis> {
  const [signature = ''] = signatures
  const signed = signatures.size === 1 ? parseSignature(signature) : undefined
  // An export whose scores have been rescaled is no longer on its scale.
  if (signed?.scale && scores.every(({ score }) => isOnScale(score, SCALES[signed.scale!]))) return signed
  const isShort = scores.every(({ score }) => Number.isInteger(score) && Math.abs(score) <= MAX_ORDINAL)
  return {
    hash: (await describeFile(path)).xxh3,
    seed: 42,
    size: new Set(scores.map(({ item }) => item)).size,
    level: isShort ? 'ordinal' : 'interval',
  }
}

/** Reports on an export, or on any table with `item`, `annotator` and `score`. */
export async function reportOfFile(
  path: string,
  { level, ...options }: TableOptions & { level?: Level } = {},
): Promise<RatingsReport & { notes: string[] }> {
  const file = await readScores(path, options)
  const basis = { ...(await basisOfFile(path, file)), ...(level && { level }) }
  return { ...buildReport(file.scores, file.unscored, basis), notes: file.notes }
}
