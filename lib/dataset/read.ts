import { join } from 'node:path'
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } from 'hyparquet'
import { uncompressSync } from 'snappy'
import { groupBy, inBatches } from '../base/collections.ts'
import { codeOf, InputError, messageOf } from '../base/errors.ts'
import type { Row } from '../base/row.ts'
import { type Dataset, type Location, rowsIn, type Sample } from './manifest.ts'
import { refuseIfReplaced } from './open.ts'
import type { Column, ColumnType } from './parquet-writer.ts'

const BATCH_BYTES = 16_000_000

interface ReadOptions {
  /** By default, all of them. */
  columns?: string[]
  /** Says whether the next row group, which ends before this row, is worth reading. */
  wanted?: (end: number) => boolean
  /** Leaves text as UTF-8 in Buffers. */
  undecoded?: boolean
}

const compressors = { SNAPPY: (page: Uint8Array) => uncompressSync(page, { copyOutputData: true }) as Buffer }

function refuse(path: string, error: unknown): never {
  throw new InputError(
    codeOf(error) === 'ENOENT'
      ? `${path} is missing. The dataset may have been rebuilt, renamed or deleted meanwhile.`
      : `${path} cannot be read, and may be damaged: ${messageOf(error)}`,
  )
}

async function* readGroups(path: string, options: ReadOptions): AsyncGenerator<[number, Row[]]> {
  const { columns, wanted, undecoded } = options
  const stringFromBytes = (bytes?: Uint8Array): unknown => {
    const buffer = bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    // Unlike the default TextDecoder, this keeps a byte-order mark that begins a text.
    return undecoded ? buffer : buffer?.toString()
  }
  const decoding = { compressors, parsers: { stringFromBytes } }
  try {
    const file = await asyncBufferFromFile(path)
    const metadata = await parquetMetadataAsync(file)
    let rowEnd = 0
    for (const group of metadata.row_groups) {
      const rowStart = rowEnd
      rowEnd += Number(group.num_rows)
      if (wanted && !wanted(rowEnd)) continue
      yield [rowStart, await parquetReadObjects({ file, metadata, columns, rowStart, rowEnd, ...decoding })]
    }
  } catch (error) {
    refuse(path, error)
  }
}

/** Streams one of the dataset's Parquet files, such as `terms.parquet`. */
export async function* readStored<Item = Row>(
  dataset: Dataset,
  path: string,
  columns?: string[],
): AsyncGenerator<Item> {
  try {
    for await (const [, rows] of readGroups(join(dataset.folder, path), { columns })) yield* rows as Item[]
  } finally {
    await refuseIfReplaced(dataset)
  }
}

/** Streams every row, in the order of the index. */
export async function* readRows<Item = Row>(dataset: Dataset, columns?: string[]): AsyncGenerator<Item> {
  for (const shard of dataset.manifest.shards) yield* readStored<Item>(dataset, shard.path, columns)
}

/** Like `readRows`, with each text left as UTF-8 in a Buffer: several times quicker where bytes will do. */
export async function* readRowBytes({ folder, manifest }: Dataset): AsyncGenerator<Row> {
  for (const { path } of manifest.shards) {
    for await (const [, rows] of readGroups(join(folder, path), { undecoded: true })) yield* rows
  }
}

export async function readIndex<Item = Sample>(dataset: Dataset, columns?: string[]): Promise<Item[]> {
  const groups: Row[][] = []
  const path = join(dataset.folder, dataset.manifest.index.path)
  for await (const [, rows] of readGroups(path, { columns })) groups.push(rows)
  return groups.flat() as Item[]
}

async function findRows(
  dataset: Dataset,
  locations: readonly Location[],
  columns?: string[],
): Promise<Map<Location, Row>> {
  const found = new Map<Location, Row>()
  for (const [shard, inShard] of groupBy(locations, (location) => location._shard)) {
    const path = join(dataset.folder, dataset.manifest.shards[shard]!.path)
    const waiting = inShard.sort((one, other) => other._row - one._row)
    const wanted = (end: number): boolean => (waiting.at(-1)?._row ?? end) < end
    for await (const [start, rows] of readGroups(path, { columns, wanted })) {
      while (wanted(start + rows.length)) {
        const location = waiting.pop()!
        found.set(location, rows[location._row - start]!)
      }
    }
  }
  return found
}

/** The rows at some locations, in the order asked. Reads only the row groups that hold them. */
export async function readRowsAt<Item = Row>(
  dataset: Dataset,
  locations: readonly Location[],
  columns?: string[],
): Promise<Item[]> {
  const found = await findRows(dataset, locations, columns).finally(() => refuseIfReplaced(dataset))
  return locations.map((location) => found.get(location) as Item)
}

/** The columns of the dataset's rows, or of another of its files, as they were written. */
export async function readColumns(
  { folder, manifest }: Dataset,
  file = manifest.shards[0]!.path,
): Promise<Column[]> {
  const path = join(folder, file)
  const metadata = await asyncBufferFromFile(path)
    .then(parquetMetadataAsync)
    .catch((error: unknown) => refuse(path, error))
  return parquetSchema(metadata).children.map(({ element, children: [list] }) => {
    const physical = (list?.children[0]?.element ?? element).type!
    const type = physical === 'BYTE_ARRAY' ? 'text' : physical.toLowerCase()
    return { name: element.name, type: (list ? `${type}[]` : type) as ColumnType }
  })
}

/** Streams the rows at any number of locations, in the order given, holding one batch of them at a time. */
export async function* streamRowsAt(dataset: Dataset, locations: readonly Location[]): AsyncGenerator<Row> {
  for (const batch of inBatches(locations, rowsIn(dataset.manifest, BATCH_BYTES)))
    yield* await readRowsAt(dataset, batch)
}
