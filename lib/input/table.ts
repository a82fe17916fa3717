import { literal } from '../base/sql.ts'
import type { FileFormat } from './classify.ts'
import { partitionsOf } from './file-names.ts'
import { SEPARATORS } from './formats.ts'
import type { Source, TableOptions, TableRow } from './source.ts'

export interface Table extends Source {
  /** The first of its files. */
  path: string
  /** Streams the rows that are not empty. Each call starts again. */
  rows(): AsyncGenerator<TableRow>
  /** "ratings.csv, line 7": for the start of an error. */
  where(row: TableRow): string
}

// Only the reader that is needed is loaded, so that a small file is read at once.
async function openSource(
  format: FileFormat,
  paths: readonly string[],
  options: TableOptions,
): Promise<Source> {
  const path = paths[0]!
  if (format === 'text') return (await import('./aligned.ts')).openAligned(paths, options)
  if (format === 'wmt') return (await import('./wmt-xml.ts')).openWmtXml(paths, options)
  if (format === 'tmx') return (await import('./tmx.ts')).openTmx(path, options)
  if (format === 'xliff') return (await import('./xliff.ts')).openXliff(path, options)
  if (format === 'parquet') return (await import('./parquet.ts')).openParquet(path, options)
  if (format === 'spreadsheet') return (await import('./spreadsheet.ts')).openSpreadsheet(path, options)
  if (format === 'json') return (await import('./json.ts')).openJson(path, options)
  const usual = SEPARATORS[format === 'csv' ? 'comma' : format === 'bars' ? 'bars' : 'tab']
  return (await import('./delimited.ts')).openDelimited(path, usual, options)
}

function withPartitions(source: Source, path: string): Source {
  const added = partitionsOf(path).filter(([name]) => !source.columns.includes(name))
  if (added.length === 0) return source
  const scanned = added.map(([name, value]) => ({ path: [name], sql: literal(value), type: 'cell' as const }))
  return {
    ...source,
    columns: [...source.columns, ...added.map(([name]) => name)],
    scan: source.scan && { ...source.scan, columns: [...source.scan.columns, ...scanned] },
    async *batches() {
      for await (const rows of source.batches())
        yield rows.map(({ values, line }) => ({ values: { ...values, ...Object.fromEntries(added) }, line }))
    },
  }
}

/** Opens one file, or the several that make one table, as line-aligned files do. */
export async function openFiles(
  format: FileFormat,
  paths: readonly string[],
  options: TableOptions,
): Promise<Table> {
  const path = paths[0]!
  const source = withPartitions(await openSource(format, paths, options), path)
  return {
    ...source,
    path,
    async *rows() {
      for await (const batch of source.batches()) yield* batch
    },
    where: ({ line }) => `${path}, ${source.unit} ${line}`,
  }
}
