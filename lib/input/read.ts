import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { tableFormatOf } from './formats.ts'
import type { Source, TableOptions, TableRow } from './source.ts'

export type { TableOptions, TableRow }

const OTHER_FORMATS = /\.(xls|ods|numbers|docx?|pdf|zip|tar|tgz|tar\.gz|bz2|xz|zst|arrow|feather)$/i

export interface Table extends Source {
  path: string
  /** Streams the rows that are not empty. Each call starts again. */
  rows(): AsyncGenerator<TableRow>
  /** "ratings.csv, line 7": for the start of an error. */
  where(row: TableRow): string
}

export function refuseOtherFormats(path: string): void {
  if (!OTHER_FORMATS.test(path)) return
  throw new InputError(
    `${path} is in a format that Hexapla does not read. Unpack it, or save it as Parquet, JSON Lines, JSON, CSV, TSV or xlsx.`,
  )
}

// Only the reader that is needed is loaded, so that a small file is read at once.
async function openSource(path: string, options: TableOptions): Promise<Source> {
  refuseOtherFormats(path)
  const format = tableFormatOf(path)
  if (format === 'parquet') return (await import('./parquet.ts')).openParquet(path, options)
  if (format === 'spreadsheet') return (await import('./spreadsheet.ts')).openSpreadsheet(path, options)
  if (format === 'json') return (await import('./json.ts')).openJson(path, options)
  return (await import('./delimited.ts')).openDelimited(path, format === 'csv' ? ',' : '\t', options)
}

/** Opens a table in any format: Parquet, JSON Lines, JSON, xlsx, or else CSV or TSV with any usual separator. */
export async function openTable(path: string, options: TableOptions = {}): Promise<Table> {
  const source = await openSource(path, options)
  return {
    ...source,
    path,
    async *rows() {
      for await (const batch of source.batches()) yield* batch
    },
    where: ({ line }) => `${path}, ${source.unit} ${line}`,
  }
}

export function requireColumns(table: Table, names: readonly string[]): void {
  const missing = names.filter((name) => !table.columns.includes(name))
  if (missing.length === 0) return
  throw new InputError(
    `${table.path} has no column ${missing.map((name) => `"${name}"`).join(' or ')}. Its columns are: ${listed(table.columns, 20) || 'none'}.`,
  )
}
