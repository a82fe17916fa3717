import { groupBy, inBatches } from '@/lib/base/collections.ts'
import type { Row } from '@/lib/base/row.ts'
import { type Dataset, type Location, rowsIn } from '@/lib/dataset/manifest.ts'
import type { Column, ColumnType } from '@/lib/dataset/parquet-writer.ts'
import { sharedEngine } from '@/lib/query/engine.ts'
import { shardRowsSql } from '@/lib/query/listing.ts'
import { literal } from '@/lib/query/sql.ts'
import { nearbyRuns } from '@/lib/query/texts.ts'

/** Of stored text, in one query: its result has to fit in the engine's memory. */
const BATCH_BYTES = 16_000_000
const TYPES: Record<string, string> = {
  VARCHAR: 'text',
  INTEGER: 'int32',
  BIGINT: 'int64',
  DOUBLE: 'double',
  BOOLEAN: 'boolean',
}

export async function readColumns(dataset: Dataset): Promise<Column[]> {
  const described = await sharedEngine(dataset).query<{ column_name: string; column_type: string }>(
    `DESCRIBE SELECT * FROM read_parquet(${literal(dataset.manifest.shards[0]!.path)}, hive_partitioning = false)`,
  )
  return described.map(({ column_name: name, column_type: type }) => ({
    name,
    type: type.replace(/^\w+/, (scalar) => TYPES[scalar]!) as ColumnType,
  }))
}

/** In the order asked. Each row group is read once. */
export async function readRowsAt(dataset: Dataset, locations: readonly Location[]): Promise<Row[]> {
  const { manifest, query } = sharedEngine(dataset)
  const rows = new Map<Location, Row>()
  const batches = nearbyRuns(manifest, locations).flatMap((run) => [
    ...inBatches(run, rowsIn(manifest, BATCH_BYTES)),
  ])
  for (const batch of batches) {
    const [{ _shard, _row }, last] = [batch[0]!, batch.at(-1)!]
    const { path } = manifest.shards[_shard]!
    const found = await query(
      `FROM ${shardRowsSql(path, _row, last._row + 1 - _row)}
       AND file_row_number IN (SELECT unnest([${batch.map((location) => location._row).join()}]))`,
    )
    // This engine can end a result early, with no error.
    if (found.length < batch.length) throw new Error(`${path} could not be read.`)
    const byNumber = groupBy(found, (row) => row.file_row_number)
    for (const location of batch) rows.set(location, byNumber.get(location._row)![0]!)
  }
  return locations.map((location) => rows.get(location)!)
}

const asBigInt = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(asBigInt) : value === null ? null : BigInt(value as number | string)

/** An export checks the rows before it writes them, and should download them once. */
let latest: { key: string; rows: Row[] } | undefined

export async function* streamRowsAt(dataset: Dataset, locations: readonly Location[]): AsyncGenerator<Row> {
  const key = [dataset.folder, ...locations.map(({ _shard, _row }) => `${_shard}-${_row}`)].join()
  if (latest?.key !== key) latest = { key, rows: await readRowsAt(dataset, locations) }
  const { rows } = latest
  const wide = (await readColumns(dataset)).filter(({ type }) => type.startsWith('int64'))
  for (const row of rows)
    yield { ...row, ...Object.fromEntries(wide.map(({ name }) => [name, asBigInt(row[name])])) }
}
