import { stringify } from 'csv-stringify/sync'
import { plainValue, type Row } from '../base/row.ts'
import { EXPORT_FORMATS, type ExportFormat } from './export-formats.ts'
import { type Column, ParquetEncoder } from './parquet-writer.ts'

export interface ExportedTable {
  columns: readonly Column[]
  rows: Iterable<object> | AsyncIterable<object>
  /** Such as the licence. Only Parquet has a place for it. */
  metadata?: Record<string, string>
}

const CHUNK_LENGTH = 1 << 16

async function* parquetBytes({ columns, rows, metadata }: ExportedTable): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = []
  const encoder = new ParquetEncoder(columns, (bytes) => ready.push(bytes.slice()), metadata)
  for await (const row of rows) {
    encoder.append(row as Row)
    if (ready.length > 0) yield* ready.splice(0)
  }
  encoder.finish()
  yield* ready
}

/** A leading apostrophe keeps a spreadsheet from running text as a formula. Numbers stay numbers. */
function csvLine(cells: unknown[]): string {
  return stringify([cells], {
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    cast: { boolean: String },
  })
}

async function* textBytes(
  format: 'csv' | 'jsonl',
  { columns, rows }: ExportedTable,
): AsyncGenerator<Uint8Array> {
  const names = columns.map(({ name }) => name)
  // Excel reads a CSV file as UTF-8 only after a byte-order mark.
  let text = format === 'csv' ? `\uFEFF${csvLine(names)}` : ''
  for await (const row of rows) {
    const cells = names.map((name) => plainValue((row as Row)[name] ?? null))
    if (format === 'csv') text += csvLine(cells)
    else text += `${JSON.stringify(Object.fromEntries(names.map((name, index) => [name, cells[index]])))}\n`
    if (text.length < CHUNK_LENGTH) continue
    yield Buffer.from(text)
    text = ''
  }
  yield Buffer.from(text)
}

/** Streams a table as a file's bytes. */
export function exportBytes(format: ExportFormat, table: ExportedTable): AsyncGenerator<Uint8Array> {
  return format === 'parquet' ? parquetBytes(table) : textBytes(format, table)
}

/** An answer that the browser saves as `NAME.FORMAT`. */
export function exportResponse(name: string, format: ExportFormat, table: ExportedTable): Response {
  const bytes = exportBytes(format, table)
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await bytes.next()
      if (done) controller.close()
      else controller.enqueue(value)
    },
  })
  const fileName = encodeURIComponent(`${name}.${format}`).replace(/['()*]/g, '_')
  return new Response(body, {
    headers: {
      'Content-Type': EXPORT_FORMATS[format].mediaType,
      'Content-Disposition': `attachment; filename*=UTF-8''${fileName}`,
    },
  })
}
