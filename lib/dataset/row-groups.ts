import { sum } from '../base/collections.ts'
import type { Row } from '../base/row.ts'
import type { Column } from './parquet-writer.ts'

/** The browser fetches a whole row group to show one row, so this bounds what opening a row costs. */
const ROW_GROUP_BYTES = 1_500_000

const LENGTH_BYTES = 4

/** Plain data, so that it can go to another thread. */
export interface RowGroup {
  rows: number
  /** Each with its values. In a text column, a number is a place in the memory. */
  columns: (Column & { cells: unknown[] })[]
  memory: Uint8Array
}

/** A column's values, with the bytes of each text in place of its position. */
export function valuesOf({ type, cells }: RowGroup['columns'][number], memory: Uint8Array): unknown[] {
  if (type !== 'text') return cells
  const { buffer, byteOffset } = memory
  const view = new DataView(buffer, byteOffset)
  return cells.map((cell) =>
    typeof cell === 'number'
      ? new Uint8Array(buffer, byteOffset + cell + LENGTH_BYTES, view.getUint32(cell, true))
      : cell,
  )
}

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return LENGTH_BYTES + Buffer.byteLength(value)
  if (value instanceof Uint8Array) return LENGTH_BYTES + value.length
  return Array.isArray(value) ? sum(value, sizeOf) : 8
}

/** A copy. In V8, a string that was cut from another keeps all of that in memory. */
function detached(text: string): string {
  return ` ${text}`.slice(1)
}

/** Gathers rows into small groups, holding one at a time. */
export abstract class RowGrouper {
  /** The size of the rows so far, before compression. */
  rawBytes = 0
  rows = 0
  readonly #columns: RowGroup['columns']
  #groupRows = 0
  #groupBytes = 0
  #memory = Buffer.alloc(0)
  #lent = 0

  constructor(columns: readonly Column[]) {
    this.#columns = columns.map(({ name, type }) => ({ name, type, cells: [] }))
  }

  /** Appends a row whose text `fill` reads into lent memory, which is reused once the row is written. */
  appendInPlace(bytes: number, fill: (memory: Buffer) => Row): void {
    if (this.#groupBytes + bytes > ROW_GROUP_BYTES) this.#endGroup()
    this.#reserve(bytes)
    this.#admit(this.#place(fill(this.#memory.subarray(this.#lent, (this.#lent += bytes)))))
  }

  append(row: Row): void {
    const bytes = this.#place(row)
    if (this.#groupRows === 0 || this.#groupBytes + bytes <= ROW_GROUP_BYTES) return this.#admit(bytes)
    this.#endGroup()
    this.#admit(this.#place(row))
  }

  finish(): void {
    this.#endGroup()
  }

  /** Must not keep the group's memory, which is reused. */
  abstract writeGroup(group: RowGroup): void

  #reserve(bytes: number): void {
    const needed = this.#lent + bytes
    if (needed <= this.#memory.length) return
    const larger = Buffer.allocUnsafe(Math.max(needed, 2 * ROW_GROUP_BYTES))
    this.#memory.copy(larger, 0, 0, this.#lent)
    this.#memory = larger
  }

  /** Puts a row after the group's last, and gives its size. */
  #place(row: Row): number {
    let bytes = 0
    for (const { name, type, cells } of this.#columns) {
      const [value, start] = [row[name] ?? null, this.#lent]
      if (type === 'text' && typeof value !== 'object') {
        cells[this.#groupRows] = start
        bytes += this.#store(String(value))
      } else {
        cells[this.#groupRows] = typeof value === 'string' ? detached(value) : value
        bytes += sizeOf(value)
      }
    }
    return bytes
  }

  /** Text waits as bytes behind their length: the writer would encode it far slower, and objects cost to collect. */
  #store(text: string): number {
    this.#reserve(LENGTH_BYTES + 3 * text.length)
    const length = this.#memory.write(text, this.#lent + LENGTH_BYTES)
    this.#lent = this.#memory.writeUInt32LE(length, this.#lent) + length
    return LENGTH_BYTES + length
  }

  #admit(bytes: number): void {
    this.#groupRows++
    this.#groupBytes += bytes
    this.rawBytes += bytes
    this.rows++
  }

  #endGroup(): void {
    const rows = this.#groupRows
    if (rows === 0) return
    const columns = this.#columns.map((column) => ({ ...column, cells: column.cells.splice(0, rows) }))
    this.writeGroup({ rows, columns, memory: this.#memory.subarray(0, this.#lent) })
    this.#groupRows = 0
    this.#groupBytes = 0
    this.#lent = 0
  }
}
