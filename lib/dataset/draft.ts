import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import type { Row } from '../base/row.ts'
import { INDEX_FILE, type Manifest, type Shard, type StoredFile } from './manifest.ts'
import { type Column, columnsOf, ParquetFile, type Part, type WrittenFile } from './parquet-writer.ts'
import { PARTS_KEY } from './parts.ts'
import { withShardWorker, WorkerFile } from './worker-file.ts'

/** Before compression. A reader fetches a shard's footer first, and the footer grows with the shard. */
export const SHARD_BYTES = 64_000_000
const MIN_ROWS_FOR_WORKER = 1000
export const PREVIEW_LENGTH = 140

type Rows<Item> = Iterable<Item> | AsyncIterable<Item>

/** What the index says of one row: its id, the text to preview, and a value for each of the kind's columns. */
export type IndexEntry = Row & { id: string; _preview: string }

function previewOf(text: string): string {
  const start = text
    .slice(0, PREVIEW_LENGTH)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
  // The cut must not leave half of a surrogate pair.
  return text.length > PREVIEW_LENGTH ? `${start.replace(/[\uD800-\uDBFF]$/, '')}…` : start
}

/** A dataset being written: its shards, its index and any further tables. */
export class Draft {
  readonly folder: string
  readonly #index: ParquetFile
  readonly shards: Shard[] = []
  #otherIndex: WrittenFile | undefined
  readonly #tables: StoredFile[] = []

  /** `indexColumns` are the kind's own, beside the id, preview and location that every index has. */
  constructor(folder: string, indexColumns: readonly Column[]) {
    this.folder = folder
    const columns = [
      ...columnsOf({ id: 'text' }),
      ...indexColumns,
      ...columnsOf({ _preview: 'text', _shard: 'int32', _row: 'int32' }),
    ]
    this.#index = new ParquetFile(join(folder, INDEX_FILE), columns)
  }

  /** Streams one split's rows into shards. A split without rows is left out. Without `describe`, call `replaceIndex`. */
  async writeSplit<Item extends object>(
    split: string,
    columns: readonly Column[],
    rows: Rows<Item>,
    describe?: (row: Item) => IndexEntry,
  ): Promise<void> {
    if (!/^\w+$/.test(split)) {
      throw new InputError(`A split's name takes only letters, digits and underscores, unlike "${split}".`)
    }
    await withShardWorker(async (call) => {
      // One shard would not repay starting the thread, and rows of whole documents leave it no memory.
      let usesWorker = false
      let file: ParquetFile | WorkerFile | undefined
      for await (const row of rows) {
        file ??= usesWorker
          ? new WorkerFile(this.nextShardPath(), columns, call)
          : new ParquetFile(this.nextShardPath(), columns)
        if (describe) this.#addToIndex(describe(row), file.rows)
        file.append(row as Row)
        const backlog = file instanceof WorkerFile && file.backlog()
        if (backlog) await backlog
        if (file.rawBytes < SHARD_BYTES) continue
        this.addShard(split, await file.close())
        usesWorker = file.rows >= MIN_ROWS_FOR_WORKER
        file = undefined
      }
      if (file) this.addShard(split, await file.close())
    })
  }

  /** Where to write a shard that is made elsewhere, such as in a worker. Shards count from 0 across splits. */
  shardPath(shard: number): string {
    return join(this.folder, 'data', `${shard}.parquet`)
  }

  nextShardPath(): string {
    return this.shardPath(this.shards.length)
  }

  /** Has the whole index written elsewhere, in place of one made of entries. */
  async replaceIndex(write: (path: string) => Promise<WrittenFile>): Promise<void> {
    this.#otherIndex = await write(join(this.folder, INDEX_FILE))
  }

  /** Takes in the next shard, which has been written to its `shardPath`. */
  addShard(split: string, file: WrittenFile, entries: readonly IndexEntry[] = [], parts?: Part[]): void {
    if (parts) this.#index.addMetadata(PARTS_KEY + this.shards.length, JSON.stringify(parts))
    entries.forEach((entry, row) => this.#addToIndex(entry, row))
    this.shards.push({ path: '', split, ...file })
  }

  /** Writes `NAME.parquet` beside the index. */
  async writeTable(name: string, columns: readonly Column[], rows: Rows<object>): Promise<void> {
    const path = `${name}.parquet`
    const file = new ParquetFile(join(this.folder, path), columns)
    for await (const row of rows) file.append(row as Row)
    this.#tables.push({ path, ...file.close() })
  }

  /** Closes the index, and gives the shards their names now that their number is known. */
  finish(): Pick<Manifest, 'shards' | 'index' | 'tables'> {
    const padded = (number: number): string => String(number).padStart(5, '0')
    for (const [split, shards] of groupBy(this.shards, (shard) => shard.split)) {
      for (const [number, shard] of shards.entries()) {
        shard.path = `data/${split}-${padded(number)}-of-${padded(shards.length)}.parquet`
      }
    }
    this.shards.forEach(({ path }, shard) => renameSync(this.shardPath(shard), join(this.folder, path)))
    return {
      shards: this.shards,
      index: { path: INDEX_FILE, ...(this.#otherIndex ?? this.#index.close()) },
      tables: this.#tables,
    }
  }

  #addToIndex(entry: IndexEntry, row: number): void {
    // A copy of each entry would cost a tenth of the time that short rows take.
    entry._preview = previewOf(entry._preview)
    entry._shard = this.shards.length
    entry._row = row
    this.#index.append(entry)
  }
}
