import { xxh3 } from '@node-rs/xxhash'
import type { Row } from '../base/row.ts'
import type { Location } from '../dataset/manifest.ts'
import { readStored } from '../dataset/read.ts'
import { auditedTexts, type AuditScope } from './scope.ts'

/** What is judged: a row, or one line of it. */
export interface Unit extends Location {
  id: string
  /** Counted from 1. It is 0 for a whole row. */
  line: number
  split: string
  /** In the order of `auditedTexts`. */
  texts: string[]
}

/** The texts of each of a row's units. A row whose languages differ in their number of lines is one unit. */
export function cutRow(
  row: Row,
  columns: readonly string[],
  hasLines: boolean,
): Pick<Unit, 'line' | 'texts'>[] {
  const texts = columns.map((column) => String(row[column] ?? ''))
  const lines = hasLines && texts.map((text) => text.split('\n'))
  if (!lines || lines.some(({ length }) => length !== lines[0]!.length)) return [{ line: 0, texts }]
  return lines[0]!.map((_, index) => ({ line: index + 1, texts: lines.map((text) => text[index]!) }))
}

const BATCH_UNITS = 4000
const BATCH_CHARACTERS = 4_000_000

/** Streams the units in stored order. A batch holds whole rows, of one split. */
export async function* readUnits(
  { dataset, hasLines }: AuditScope,
  isWanted: (split: string) => boolean = () => true,
): AsyncGenerator<{ units: Unit[]; rows: number }> {
  const columns = auditedTexts(dataset).map(({ column }) => column)
  for (const [_shard, { path, split }] of dataset.manifest.shards.entries()) {
    if (!isWanted(split)) continue
    let [batch, characters, _row] = [{ units: [] as Unit[], rows: 0 }, 0, 0]
    for await (const row of readStored(dataset, path, ['id', ...columns])) {
      for (const { line, texts } of cutRow(row, columns, hasLines)) {
        batch.units.push({ id: String(row.id), line, split, texts, _shard, _row })
        characters += texts[0]!.length
      }
      _row++
      batch.rows++
      if (batch.units.length < BATCH_UNITS && characters < BATCH_CHARACTERS) continue
      yield batch
      ;[batch, characters] = [{ units: [], rows: 0 }, 0]
    }
    if (batch.rows > 0) yield batch
  }
}

/** Names a unit by its content, so that a decision can never come to stand for other text. */
export function keyOf({ id, line, texts }: Pick<Unit, 'id' | 'line' | 'texts'>): string {
  return xxh3.xxh64([id, line, ...texts].join('\0')).toString(36)
}
