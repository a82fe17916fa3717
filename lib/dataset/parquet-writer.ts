import { appendFileSync, statSync, writeFileSync } from 'node:fs'
import type { SchemaElement } from 'hyparquet'
import { ByteWriter, ParquetWriter } from 'hyparquet-writer'
import { compressSync } from 'snappy'
import { Checksum } from '../base/checksum.ts'
import type { StoredFile } from './manifest.ts'
import { type RowGroup, RowGrouper, valuesOf } from './row-groups.ts'

/** Snappy looks no further back than this, and the writer copies a larger page several times as it grows. */
const PAGE_BYTES = 1 << 16

const STRING = { type: 'BYTE_ARRAY', converted_type: 'UTF8' } as const
const PHYSICAL = {
  string: STRING,
  /** Running text: never worth a dictionary or statistics. Takes UTF-8 bytes as well as strings. */
  text: STRING,
  int32: { type: 'INT32' },
  int64: { type: 'INT64' },
  double: { type: 'DOUBLE' },
  boolean: { type: 'BOOLEAN' },
} as const

type ScalarType = keyof typeof PHYSICAL
export type ColumnType = ScalarType | `${ScalarType}[]`

export interface Column {
  name: string
  type: ColumnType
}

export type WrittenFile = Omit<StoredFile, 'path'>

/** A row group as it is stored. A file's last part is its footer, which has no rows. */
export type Part = [rows: number, bytes: number, xxh3: string]

/** Columns in the order written: `columnsOf({ id: 'string', words: 'int32' })`. */
export function columnsOf(types: Record<string, ColumnType>): Column[] {
  return Object.entries(types).map(([name, type]) => ({ name, type }))
}

function elementsOf({ name, type }: Column): SchemaElement[] {
  const physical = PHYSICAL[type.replace('[]', '') as ScalarType]
  if (!type.endsWith('[]')) return [{ name, repetition_type: 'OPTIONAL', ...physical }]
  return [
    { name, repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'OPTIONAL', ...physical },
  ]
}

/** Hands on its bytes after each row group, and reuses their memory. */
class Sink extends ByteWriter {
  readonly #emit: (bytes: Uint8Array) => void

  constructor(emit: (bytes: Uint8Array) => void) {
    super()
    this.#emit = emit
  }

  flush(): void {
    this.#emit(this.getBytes())
    this.index = 0
  }

  override finish(): void {
    this.flush()
  }
}

/** Turns rows into Parquet as they come. `emit` must not keep the bytes it is lent. */
export class ParquetEncoder extends RowGrouper {
  readonly #writer: ParquetWriter

  constructor(
    columns: readonly Column[],
    emit: (bytes: Uint8Array) => void,
    metadata?: Record<string, string>,
  ) {
    super(columns)
    this.#writer = new ParquetWriter({
      writer: new Sink(emit),
      schema: [{ name: 'root', num_children: columns.length }, ...columns.flatMap(elementsOf)],
      // Without the copy, each page's memory is held until the event loop turns.
      compressors: { SNAPPY: (page) => compressSync(page, { copyOutputData: true }) },
      statistics: false,
      kvMetadata: metadata && Object.entries(metadata).map(([key, value]) => ({ key, value })),
    })
  }

  writeGroup({ rows, columns, memory }: RowGroup): void {
    const columnData = columns.map((column) => ({
      name: column.name,
      data: valuesOf(column, memory),
      encoding: column.type === 'text' ? ('PLAIN' as const) : undefined,
      offsetIndex: false,
    }))
    void this.#writer.write({ columnData, rowGroupSize: rows, pageSize: PAGE_BYTES })
  }

  addMetadata(key: string, value: string): void {
    ;(this.#writer.kvMetadata ??= []).push({ key, value })
  }

  override finish(): void {
    super.finish()
    void this.#writer.finish()
  }
}

/** An encoder that writes to a file, which is open only while a group is added: a failure leaves nothing to close. */
export class ParquetFile extends ParquetEncoder {
  readonly parts: Part[]
  readonly #path: string
  readonly #checksum: Checksum

  constructor(path: string, columns: readonly Column[]) {
    const [checksum, parts] = [new Checksum(), [] as Part[]]
    const write = (bytes: Uint8Array): void => {
      checksum.update(bytes)
      parts.push([0, bytes.length, new Checksum().update(bytes).hex()])
      appendFileSync(path, bytes)
    }
    writeFileSync(path, '')
    super(columns, write)
    this.parts = parts
    this.#path = path
    this.#checksum = checksum
  }

  override writeGroup(group: RowGroup): void {
    super.writeGroup(group)
    this.parts.at(-1)![0] = group.rows
  }

  close(): WrittenFile {
    this.finish()
    return { rows: this.rows, bytes: statSync(this.#path).size, xxh3: this.#checksum.hex() }
  }
}
