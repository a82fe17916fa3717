import { plainValue, type Row } from '../../base/row.ts'
import type { Roles, TextColumn } from '../manifest.ts'
import type { Column } from '../parquet-writer.ts'

const CHUNK_LENGTH = 1 << 19

export interface ExportedTable {
  columns: readonly Column[]
  rows: Iterable<object> | AsyncIterable<object>
  /** Such as the licence. Only Parquet has a place for it. */
  metadata?: Record<string, string>
  /** What the formats of parallel text need: TMX, XLIFF, TBX and text files. */
  texts?: readonly TextColumn[]
  roles?: Roles
}

export interface Writer {
  write(table: ExportedTable): AsyncIterable<Uint8Array>
  /** What the format would do to a text that it cannot hold, to follow "it would". */
  damageTo?(text: string): string | undefined
  maxRows?: number
  takesBytes?: boolean
}

/** A value where a format has only text. A list is JSON. */
export function textOfValue(value: unknown): string {
  return typeof value === 'object' && value ? JSON.stringify(plainValue(value)) : String(value ?? '')
}

/** The texts with the source first, and the other columns' names. */
export function partsOf({ columns, texts = [], roles }: ExportedTable): {
  texts: TextColumn[]
  others: string[]
} {
  const rank = ({ column }: TextColumn): number =>
    column === roles?.source ? 0 : roles?.references.includes(column) ? 1 : 2
  return {
    texts: texts.toSorted((one, other) => rank(one) - rank(other)),
    others: columns.map(({ name }) => name).filter((name) => !texts.some(({ column }) => column === name)),
  }
}

/** A text file's bytes, in pieces of a size that is worth sending. */
export async function* textBytes(
  start: string,
  rows: ExportedTable['rows'],
  textOfRow: (row: Row) => string,
  end = (): string => '',
  encoding: BufferEncoding = 'utf8',
): AsyncGenerator<Uint8Array> {
  let text = start
  for await (const row of rows) {
    text += textOfRow(row as Row)
    if (text.length < CHUNK_LENGTH) continue
    yield Buffer.from(text, encoding)
    text = ''
  }
  yield Buffer.from(text + end(), encoding)
}
