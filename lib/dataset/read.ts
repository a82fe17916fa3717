import { statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
} from 'hyparquet'
import { uncompressSync } from 'snappy'
import { groupBy, inBatches } from '../base/collections.ts'
import { codeOf, InputError, messageOf } from '../base/errors.ts'
import type { Row } from '../base/row.ts'
import { type Dataset, type Location, rowsIn, type Sample } from './manifest.ts'
import { refuseIfReplaced } from './open.ts'
import type { Column, ColumnType } from './parquet-writer.ts'
import { type Placed, reordered } from './read-reordered.ts'

/** Enough for a shard's footer. hyparquet would begin with half a megabyte. */
const FOOTER_BYTES = 1 << 16
const BATCH_BYTES = 16_000_000
/** In a batch. With fewer, rows are so long that a group holds few, and reading it again costs less than a copy. */
const MANY_ROWS = 1000

interface ReadOptions {
  /** By default, all of them. */
  columns?: string[]
  /** Leaves text as UTF-8 in Buffers. */
  undecoded?: boolean
}

type Span = [start: number, end: number]

const compressors = { SNAPPY: (page: Uint8Array) => uncompressSync(page, { copyOutputData: true }) as Buffer }

function refuse(path: string, error: unknown): never {
  throw new InputError(
    codeOf(error) === 'ENOENT'
      ? `${path} is missing. The dataset may have been rebuilt, renamed or deleted meanwhile.`
      : `${path} cannot be read, and may be damaged: ${messageOf(error)}`,
  )
}

/** hyparquet's own reads a range through two streams, and copies it twice. */
async function openBuffer(path: string): Promise<AsyncBuffer & { close(): Promise<void> }> {
  const { size } = statSync(path)
  const file = await open(path)
  async function slice(start: number, end = size): Promise<ArrayBuffer> {
    const bytes = Buffer.allocUnsafeSlow(end - start)
    const { bytesRead } = await file.read(bytes, 0, bytes.length, start)
    if (bytesRead < bytes.length) throw new Error('it ends too soon')
    return bytes.buffer
  }
  return { byteLength: size, slice, close: () => file.close() }
}

/** `wantedUpTo` says which rows to read of the next row group, given its end. */
async function* readGroups(
  path: string,
  { columns, undecoded }: ReadOptions,
  wantedUpTo?: (end: number) => Span | undefined,
): AsyncGenerator<[number, Row[]]> {
  const stringFromBytes = (bytes?: Uint8Array): unknown => {
    const buffer = bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    // Unlike the default TextDecoder, this keeps a byte-order mark that begins a text.
    return undecoded ? buffer : buffer?.toString()
  }
  const decoding = { compressors, parsers: { stringFromBytes } }
  const file = await openBuffer(path).catch((error: unknown) => refuse(path, error))
  try {
    const metadata = await parquetMetadataAsync(file, { initialFetchSize: FOOTER_BYTES })
    let end = 0
    for (const group of metadata.row_groups) {
      const whole: Span = [end, (end += Number(group.num_rows))]
      const span = wantedUpTo ? wantedUpTo(end) : whole
      if (!span) continue
      const [rowStart, rowEnd] = span
      yield [rowStart, await parquetReadObjects({ file, metadata, columns, rowStart, rowEnd, ...decoding })]
    }
  } catch (error) {
    refuse(path, error)
  } finally {
    await file.close()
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

const byLocation = (one: Location, other: Location): number =>
  one._shard - other._shard || one._row - other._row

/** Reads each row group that holds one of the locations once. Gives its rows, each with its index among them. */
async function* rowsInStoredOrder(
  dataset: Dataset,
  locations: readonly Location[],
  options: ReadOptions,
): AsyncGenerator<Placed<Row>[]> {
  const order = locations.map((_, index) => index)
  order.sort((one, other) => byLocation(locations[one]!, locations[other]!))
  try {
    for (const [shard, indices] of groupBy(order, (index) => locations[index]!._shard)) {
      const path = join(dataset.folder, dataset.manifest.shards[shard]!.path)
      const rowOf = (index: number): number => locations[index]!._row
      let [first, next] = [0, 0]
      const wantedUpTo = (end: number): Span | undefined => {
        first = next
        while (next < indices.length && rowOf(indices[next]!) < end) next++
        return next > first ? [rowOf(indices[first]!), rowOf(indices[next - 1]!) + 1] : undefined
      }
      for await (const [start, rows] of readGroups(path, options, wantedUpTo))
        yield indices.slice(first, next).map((index) => [index, rows[rowOf(index) - start]!])
    }
  } finally {
    await refuseIfReplaced(dataset)
  }
}

async function gatherRows(
  dataset: Dataset,
  locations: readonly Location[],
  options: ReadOptions,
): Promise<Row[]> {
  const rows = new Array<Row>(locations.length)
  for await (const group of rowsInStoredOrder(dataset, locations, options))
    for (const [index, row] of group) rows[index] = row
  return rows
}

/** The rows at some locations, in the order asked. Reads only the row groups that hold them. */
export function readRowsAt<Item = Row>(
  dataset: Dataset,
  locations: readonly Location[],
  columns?: string[],
): Promise<Item[]> {
  return gatherRows(dataset, locations, { columns }) as Promise<Item[]>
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

/** Asks for each item before the last one has been used, so that the disk works meanwhile. */
async function* readAhead<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    for (let next = items.next(), item; !(item = await next).done;) {
      // A failure is met when its turn comes.
      ;(next = items.next()).catch(() => {})
      yield item.value
    }
  } finally {
    await items.return(undefined)
  }
}

/** Streams the rows at any number of locations, in the order given, holding one batch of them at a time. */
export async function* streamRowsAt(
  dataset: Dataset,
  locations: readonly Location[],
  { batchBytes = BATCH_BYTES, ...options }: ReadOptions & { batchBytes?: number } = {},
): AsyncGenerator<Row> {
  const batchSize = rowsIn(dataset.manifest, batchBytes)
  if (locations.every((location, index) => index === 0 || byLocation(locations[index - 1]!, location) <= 0)) {
    for await (const group of readAhead(rowsInStoredOrder(dataset, locations, options)))
      for (const [, row] of group) yield row
  } else if (locations.length > 2 * batchSize && rowsIn(dataset.manifest, BATCH_BYTES) > MANY_ROWS) {
    // Each batch would have a row in every group, and read the whole dataset again.
    const groups = rowsInStoredOrder(dataset, locations, options)
    for await (const batch of reordered(groups, batchSize)) yield* batch
  } else {
    for (const batch of inBatches(locations, batchSize)) yield* await gatherRows(dataset, batch, options)
  }
}
