import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { literal, patternOf } from '../base/sql.ts'

/** Below this, DuckDB takes longer to start on a text file than the reader takes to finish. */
const MIN_SCAN_BYTES = 1_000_000
/** DuckDB hands each thread the rows in one line's worth of bytes. So many make a row group as they are. */
const BATCH_ROWS = 1500
const MIN_LINE_BYTES = 50_000

type Scalar = 'string' | 'boolean' | 'int32' | 'int64' | 'double'

/** What a column is known to hold. A `cell` is text that may spell a number or a truth value. */
export type ValueType = 'cell' | 'binary' | 'string' | 'double' | `${Scalar}[]`

export interface ScanColumn {
  /** The keys that lead to it, in a nested row. */
  path: string[]
  /** Its value as text. A list is JSON. */
  sql: string
  /** Undefined for a column in which no value was met. */
  type?: ValueType
}

/** How DuckDB reads a file by itself, which is several times quicker than passing it the rows. */
export interface Scan {
  from: string
  /** A condition that every row must meet. A file with any other is left to our own reader. */
  regular?: string
  /** Conditions that cut a file which can be read from any row into runs, each for one thread. */
  ranges?: string[]
  columns: ScanColumn[]
}

/** DuckDB reads only UTF-8, and would unpack an endless line to its end before refusing it. */
export function isWorthScanning(path: string, encoding?: string): boolean {
  return !encoding && !/\.gz$/i.test(path) && statSync(path).size > MIN_SCAN_BYTES
}

interface CsvLayout {
  width: number
  separator: string
  quote: string
  hasHeader?: boolean
  /** The mean size of a row, and the largest if it is known. A far longer row fails the scan. */
  rowBytes: number
  maxRowBytes?: number
  /** Further settings of DuckDB's reader. */
  more?: string[]
}

/** Reads the cells as text, into `c0`, `c1` and so on. A cell with nothing in it, not even quotation marks, is null. */
export function csvSql(
  path: string,
  { width, separator, quote, hasHeader = false, rowBytes, maxRowBytes = 0, more = [] }: CsvLayout,
): string {
  const columns = Array.from({ length: width }, (_, index) => `c${index}: 'VARCHAR'`)
  const lineBytes = Math.max(
    MIN_LINE_BYTES,
    maxRowBytes,
    Math.round(Math.min(BATCH_ROWS * rowBytes, 4_000_000)),
  )
  const settings = [
    `columns = {${columns.join()}}, header = ${hasHeader}, auto_detect = false, hive_partitioning = false`,
    `delim = ${literal(separator)}, quote = ${literal(quote)}, escape = ${literal(quote)}, allow_quoted_nulls = false`,
    `max_line_size = ${lineBytes}, buffer_size = ${4 * lineBytes}`,
    ...more,
  ]
  return `read_csv(${literal(patternOf(resolve(path)))}, ${settings.join(', ')})`
}
