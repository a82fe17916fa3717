import { InputError } from '../base/errors.ts'
import { formatCount } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import type { LanguagePair } from './column-languages.ts'
import type { ReaderOptions } from './formats.ts'
import type { TextOptions } from './lines.ts'
import type { Scan } from './scan.ts'

const MAX_COLUMNS = 2000

export interface TableOptions extends TextOptions, ReaderOptions {
  /**
   * Names that the caller knows, alternatives included. They find the header under a title, and a column that
   * differs from one only in letter case, spaces, hyphens or underscores takes its spelling.
   */
  expect?: readonly string[]
  /** Takes a first row that could be either for data, and does not ask whether it is the header. */
  presumeData?: boolean
  /** The direction, in place of any that the file's name tells. */
  languagePair?: LanguagePair
}

export interface TableRow {
  /** Cells of text formats and spreadsheets are strings, as typed. JSON and Parquet keep their types. */
  values: Row
  /** Where to look in the file, from 1: its line, or else its row. */
  line: number
}

export type ColumnRole = 'source' | 'reference' | 'system' | 'document' | 'other'

/** What each format's reader gives. */
export interface Source {
  /** For JSON and XML, those of the first rows. Columns without a header are `column_1`, `column_2` and so on. */
  columns: string[]
  /** Whether values have types of their own, rather than all being strings. */
  typed: boolean
  /** What `line` counts. */
  unit: 'line' | 'row'
  /** What was decided or passed over, to tell the user. Complete once the rows have been read. */
  notes: string[]
  /** How the file was parsed, in words, also where there was no doubt. */
  dialect?: string
  /** Whether a comma in a number is likely its decimal mark. */
  decimalComma?: boolean
  /** What the file itself says of its columns. */
  languages?: Map<string, string>
  roles?: Map<string, ColumnRole>
  scan?: Scan
  /** Streams the rows that are not empty, many at a time. Each call starts again. */
  batches(): AsyncGenerator<TableRow[]>
}

/** The first batch that has rows. */
export async function firstRows(batches: AsyncIterable<TableRow[]>): Promise<TableRow[]> {
  for await (const rows of batches) if (rows.length > 0) return rows
  return []
}

export function keysOfRows(path: string, rows: readonly TableRow[]): string[] {
  const keys = new Set(rows.flatMap(({ values }) => Object.keys(values)))
  checkWidth(path, keys.size)
  return [...keys]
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
