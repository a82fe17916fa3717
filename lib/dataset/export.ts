import { formatCount } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import { EXPORT_FORMATS, type ExportFormat } from './export-formats.ts'
import { tbx, tmx, xliff } from './writers/exchange.ts'
import { type ExportedTable, partsOf, type Writer } from './writers/table.ts'
import { csv, jsonl, parquet, tsv, xlsx } from './writers/tabular.ts'
import { zip } from './writers/text-files.ts'

export type { ExportedTable }

/** So that the next bytes are made while the last are sent. */
const CHUNKS_AHEAD = 8
const WRITERS: Record<ExportFormat, Writer> = { parquet, jsonl, csv, tsv, xlsx, tmx, xliff, zip, tbx }

/** Streams a table as a file's bytes. */
export function exportBytes(format: ExportFormat, table: ExportedTable): AsyncIterable<Uint8Array> {
  return WRITERS[format].write(table)
}

/** Whether a format takes strings as Buffers of UTF-8 too, which saves decoding and encoding them. */
export function takesBytes(format: ExportFormat): boolean {
  return WRITERS[format].takesBytes ?? false
}

/** Why a format cannot take so many rows, if it cannot. */
export function tooManyRows(format: ExportFormat, rows: number): string | undefined {
  const { maxRows = Infinity } = WRITERS[format]
  if (rows <= maxRows) return undefined
  return `${EXPORT_FORMATS[format].label} holds at most ${formatCount(maxRows)} rows. Export as Parquet or CSV.`
}

/** The first text that a format cannot hold exactly, in words. It uses up the table's rows. */
export async function findLoss(format: ExportFormat, table: ExportedTable): Promise<string | undefined> {
  const { damageTo } = WRITERS[format]
  if (!damageTo) return undefined
  const { texts, others } = partsOf(table)
  // Beside text files, the other columns are kept as JSON.
  const names = [...texts.map(({ column }) => column), ...(format === 'zip' ? [] : others)]
  for await (const row of table.rows as AsyncIterable<Row>) {
    for (const name of names) {
      const damage = typeof row[name] === 'string' && damageTo(row[name])
      if (!damage) continue
      const where = `"${name}"${row.id === undefined ? '' : ` of row ${String(row.id)}`}`
      return `As ${EXPORT_FORMATS[format].label}, the text in ${where} would ${damage}. Parquet and JSON Lines keep it exactly.`
    }
  }
}

/** An answer that the browser saves as `NAME.FORMAT`. */
export function exportResponse(name: string, format: ExportFormat, table: ExportedTable): Response {
  const bytes = exportBytes(format, table)[Symbol.asyncIterator]()
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const { done, value } = await bytes.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
      cancel: async () => void (await bytes.return?.()),
    },
    { highWaterMark: CHUNKS_AHEAD },
  )
  const fileName = encodeURIComponent(`${name}.${format}`).replace(/['()*]/g, '_')
  return new Response(body, {
    headers: {
      // Next would otherwise compress text on the fly, which takes longer than sending it.
      'Cache-Control': 'no-store, no-transform',
      'Content-Type': EXPORT_FORMATS[format].mediaType,
      'Content-Disposition': `attachment; filename*=UTF-8''${fileName}`,
    },
  })
}
