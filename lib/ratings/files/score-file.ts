import { InputError } from '../../base/errors.ts'
import { formatCount } from '../../base/format.ts'
import type { Table, TableRow } from '../../input/read.ts'
import type { ScaleChoice } from '../scales.ts'
import type { HumanScore } from '../scores.ts'
import type { Basis } from '../signature.ts'

const MAX_SCORES = 1_000_000

/** What each reader of ratings gives. */
export interface ScoreFile {
  scores: HumanScore[]
  unscored: number
  notes: string[]
  /** If the file tells it. */
  scale?: ScaleChoice
  /** What an export says of its campaign. */
  signed?: Basis
  leftOut?: string[]
}

/** One row, as trimmed text, with the means of refusing it. */
export interface Cells {
  cell(column: string): string
  fault(problem: string): Error
  row: TableRow
}

export async function* cellsOf(table: Table): AsyncGenerator<Cells> {
  let count = 0
  for await (const row of table.rows()) {
    const fault = (problem: string): Error => new InputError(`${table.where(row)}: ${problem}`)
    if (++count > MAX_SCORES) throw fault(`a report takes at most ${formatCount(MAX_SCORES)} rows.`)
    yield { cell: (column) => String(row.values[column] ?? '').trim(), fault, row }
  }
}

export const lineOf = (cell: string): number | undefined => (/^\d+$/.test(cell) ? Number(cell) : undefined)

/** With several language pairs, each has rows of its own. With one, the pair says nothing. */
export function apartByPair(scores: readonly HumanScore[]): HumanScore[] {
  const hasSeveral = new Set(scores.map(({ pair }) => pair)).size > 1
  return scores.map(({ pair = '(none)', ...score }) =>
    hasSeveral ? { ...score, pair, item: `${pair}:${score.item}` } : score,
  )
}
