import { open } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import { asyncBufferFromFile, parquetMetadataAsync, parquetSchema, type RowGroup } from 'hyparquet'
import { assembleNested } from 'hyparquet/src/assemble.js'
import { getSchemaPath } from 'hyparquet/src/schema.js'
import { sum } from '../base/collections.ts'
import { InputError, messageOf } from '../base/errors.ts'
import type { Row } from '../base/row.ts'
import { sizeOfFile } from './lines.ts'
import { ColumnCursor } from './parquet-column.ts'
import { PARSERS } from './parquet-values.ts'
import { checkWidth, respell, type Source, type TableOptions, type TableRow } from './source.ts'

const BATCH_BYTES = 1_000_000
const MAX_BATCH_ROWS = 2000

function batchRowsOf({ columns, num_rows }: RowGroup): number {
  const bytes = sum(columns, ({ meta_data }) => Number(meta_data?.total_uncompressed_size))
  return Math.min(MAX_BATCH_ROWS, Math.ceil((BATCH_BYTES * Number(num_rows)) / (bytes || 1)))
}

export async function openParquet(path: string, { expect, onProgress }: TableOptions): Promise<Source> {
  const refuse = (error: unknown): never => {
    throw new InputError(`${path} cannot be read as Parquet: ${messageOf(error)}`)
  }
  if ((await sizeOfFile(path)) === 0) throw new InputError(`${path} is empty.`)
  const metadata = await asyncBufferFromFile(path).then(parquetMetadataAsync).catch(refuse)
  const fields = parquetSchema(metadata).children
  checkWidth(path, fields.length)
  const columns = respell(
    fields.map(({ element }) => element.name),
    expect,
  )

  function* readGroup(descriptor: number, group: RowGroup): Generator<Row[]> {
    const cursors = group.columns.map(
      ({ meta_data }) =>
        new ColumnCursor(descriptor, meta_data!, getSchemaPath(metadata.schema, meta_data!.path_in_schema)),
    )
    const batchRows = batchRowsOf(group)
    for (let left = Number(group.num_rows); left > 0; left -= batchRows) {
      const rows = Array.from({ length: Math.min(left, batchRows) }, (): Row => ({}))
      const parts = new Map(cursors.map((cursor) => [cursor.path, cursor.take(rows.length)]))
      for (const [index, field] of fields.entries()) {
        assembleNested(parts, field, PARSERS)
        const [name, values] = [columns[index]!, parts.get(field.element.name)!]
        rows.forEach((row, number) => (row[name] = values[number] ?? null))
      }
      yield rows
    }
  }

  async function* batches(): AsyncGenerator<TableRow[]> {
    const file = await open(path)
    let line = 0
    try {
      for (const group of metadata.row_groups) {
        for (const rows of readGroup(file.fd, group)) {
          yield rows.map((values) => ({ values, line: ++line }))
          onProgress?.(line / Number(metadata.num_rows))
          // Lets signals through, and lets the native codec's buffers be freed.
          await setImmediate()
        }
      }
    } catch (error) {
      refuse(error)
    } finally {
      await file.close()
    }
  }
  return { columns, typed: true, unit: 'row', notes: [], batches }
}
