import { InputError } from '../base/errors.ts'
import { formatCount } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import type { TextOptions } from './lines.ts'

const MAX_COLUMNS = 2000

export interface TableOptions extends TextOptions {
  /**
   * Names that the caller knows, alternatives included. They find the header under a title, and a column that
   * differs from one only in letter case, spaces, hyphens or underscores takes its spelling.
   */
  expect?: readonly string[]
  /** The line that names the columns, or 0 if none does. By default, it is found. */
  headerRow?: number
  /** A workbook's sheet. By default, the one with the expected columns, or else the fullest. */
  sheet?: string
}

export interface TableRow {
  /** Cells of CSV, TSV and spreadsheets are strings, as typed. JSON and Parquet keep their types. */
  values: Row
  /** Where to look in the file, from 1: its line, or else its row. */
  line: number
}

/** What each format's reader gives. */
export interface Source {
  /** For JSON, the keys of the first rows. Columns without a header are `column_1`, `column_2` and so on. */
  columns: string[]
  /** Whether values have types of their own, rather than all being strings. */
  typed: boolean
  /** What `line` counts. */
  unit: 'line' | 'row'
  /** What was decided or passed over, to tell the user. */
  notes: string[]
  /** Streams the rows that are not empty, many at a time. Each call starts again. */
  batches(): AsyncGenerator<TableRow[]>
}

export function checkWidth(table: string, columns: number): void {
  if (columns > MAX_COLUMNS)
    throw new InputError(`${table} has more columns than the limit of ${formatCount(MAX_COLUMNS)}.`)
}

/** What is left of a column's name when the ways of typing it are set aside. */
export function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '')
}

/** Gives each name the caller's spelling, unless another column has exactly that already. */
export function respell(names: readonly string[], expected: readonly string[] = []): string[] {
  const taken = new Set(names)
  return names.map((name) => {
    if (expected.includes(name)) return name
    const spelling = expected.find((candidate) => foldName(candidate) === foldName(name))
    if (spelling === undefined || taken.has(spelling)) return name
    taken.add(spelling)
    return spelling
  })
}
