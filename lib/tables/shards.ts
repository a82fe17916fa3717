import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { describeFile } from '../base/checksum.ts'
import { sum } from '../base/collections.ts'
import type { OnProgress } from '../base/progress.ts'
import { identifier, literal, parquetSql, patternOf } from '../base/sql.ts'
import { type Draft, SHARD_BYTES } from '../dataset/draft.ts'
import type { Split } from '../dataset/layout.ts'
import type { WrittenFile } from '../dataset/parquet-writer.ts'
import { type Engine, EngineError, THREADS } from '../input/engine.ts'
import type { Design } from './design.ts'
import { storedSql, SURPRISE } from './plan.ts'
import type { Relation } from './relation.ts'

/** DuckDB writes no smaller group. */
const GROUP_ROWS = 2048
/** Of longer rows, such a group would be too much for a browser to fetch for one row. */
export const MAX_COPIED_ROW_BYTES = 2500
/** DuckDB cannot both keep the rows' order and start new files, so a file of more shards' worth is cut up afterwards. */
const MAX_UNCUT_SHARDS = 6
/** An id and the lengths of its values. */
const MIN_ROW_BYTES = 50

/** In the plain encoding of Parquet 1, which the browser's engine reads. */
export async function copyToParquet(
  engine: Engine,
  sql: string,
  path: string,
  onProgress?: (share: number) => void,
): Promise<WrittenFile> {
  const settings = `FORMAT parquet, PARQUET_VERSION v1, ROW_GROUP_SIZE ${GROUP_ROWS}, DICTIONARY_SIZE_LIMIT 0, USE_TMP_FILE false`
  const [result] = await engine.all<{ Count: bigint }>(
    `COPY (${sql}) TO ${literal(path)} (${settings})`,
    onProgress,
  )
  const { bytes, xxh3 } = await describeFile(path)
  return { rows: Number(result!.Count), bytes, xxh3 }
}

/** Each split's rows, for our own writer. A row that repeats another adds its number to its id. */
export function streamSplits(
  engine: Engine,
  { splits }: Relation,
  { plan, columns }: Design,
  progress: OnProgress,
): Split[] {
  const texts = columns
    .filter(({ type }) => type === 'text' || type === 'string')
    .map(({ name }) => identifier(name))
  const encoded = ['id', ...texts].map((name) => `encode(${name}) AS ${name}`)
  const seen = new Set<string>()
  let done = 0
  async function* rowsOf({ name, pieces }: Relation['splits'][number]): Split['rows'] {
    for (const piece of pieces) {
      for await (const row of engine.stream(
        `SELECT * REPLACE (${encoded.join()}) FROM (${storedSql(plan, columns, piece)})`,
      )) {
        progress({ stage: 'Writing', done: ++done, total: plan.survey.rows })
        const id = seen.has(row.id as string) ? `${row.id as string}-${done}` : (row.id as string)
        seen.add(id)
        yield { ...row, id }
      }
    }
    if (name === splits.at(-1)!.name && done !== plan.survey.rows)
      throw new EngineError('it changed while it was being read.')
  }
  return splits.map((split) => ({ name: split.name, rows: rowsOf(split) }))
}

/** A piece of the input, written as Parquet. */
interface Copy extends WrittenFile {
  split: string
  path: string
  /** The number of rows in the copies before it. */
  before: number
}

/** A run of a copy's rows. */
interface Slice {
  copy: Copy
  start: number
  end: number
}

/** `_row` counts the rows of all the copies, from 1. */
const sliceSql = ({ copy, start, end }: Slice): string =>
  `SELECT *, ${copy.before + 1} + file_row_number AS _row FROM ${parquetSql([copy.path])} WHERE file_row_number >= ${start} AND file_row_number < ${end}`

/** Fills the table `repeats` with the number of each row whose id an earlier row has, and counts them. */
async function findRepeats(engine: Engine, copies: readonly Copy[]): Promise<number> {
  const rows = copies.map((copy) => sliceSql({ copy, start: 0, end: copy.rows }))
  const [result] = await engine.all<{ Count: bigint }>(`CREATE OR REPLACE TABLE repeats AS
    WITH ids AS NOT MATERIALIZED (SELECT id, _row FROM (${rows.join(' UNION ALL ')}))
    SELECT _row FROM ids JOIN (SELECT id, min(_row) AS first FROM ids GROUP BY id HAVING count(*) > 1) USING (id) WHERE _row > first`)
  return Number(result!.Count)
}

/**
 * DuckDB writes a small batch of rows as one group. It cuts a large one into full groups, and whether the rest joins
 * the next batch depends on timing. So a file is the same on every run only if no group is full, or all are.
 */
async function isReproducible(engine: Engine, { path }: Copy): Promise<boolean> {
  const groups = await engine.all<{ full: boolean }>(
    `SELECT row_group_num_rows = ${GROUP_ROWS} AS full FROM parquet_metadata(${literal(patternOf(path))}) WHERE column_id = 0 ORDER BY row_group_id`,
  )
  return new Set(groups.slice(0, -1).map(({ full }) => full)).size <= 1
}

/** Cuts up the copies that are not `kept` whole, and joins the small ones of a split. */
function planShards(copies: readonly Copy[], shardRows: number, kept: ReadonlySet<Copy>): Slice[][] {
  const shards: Slice[][] = []
  for (const copy of copies) {
    const step = kept.has(copy) ? copy.rows : shardRows
    for (let start = 0; start < copy.rows; start += step) {
      const [slice, last] = [{ copy, start, end: Math.min(start + step, copy.rows) }, shards.at(-1)]
      const joinedRows = sum([...(last ?? []), slice], ({ start, end }) => end - start)
      if (last?.[0]!.copy.split === copy.split && joinedRows < shardRows / 4) last.push(slice)
      else shards.push([slice])
    }
  }
  return shards
}

/**
 * With several threads, DuckDB holds each row group of its input whole, and a Parquet file may be one. So ranges
 * are copied side by side, on a thread each.
 */
async function copyPieces(
  engine: Engine,
  folder: string,
  { splits, isRanged }: Relation,
  { plan, columns }: Design,
  progress: OnProgress,
): Promise<Copy[]> {
  const pieces = splits.flatMap(({ name, pieces }) => pieces.map((sql) => ({ split: name, sql, share: 0 })))
  const inTurn = pLimit(isRanged ? THREADS : 1)
  let hasFailed = false
  async function copy(
    piece: (typeof pieces)[number],
    index: number,
  ): Promise<Omit<Copy, 'before'> | undefined> {
    const onProgress = (share: number): void => {
      piece.share = share
      progress({
        stage: 'Writing',
        done: Math.round(100 * sum(pieces, (each) => each.share)),
        total: 100 * pieces.length,
      })
    }
    if (hasFailed) return undefined
    const path = join(folder, `copy-${index}`)
    onProgress(0)
    const written = await copyToParquet(engine, storedSql(plan, columns, piece.sql), path, onProgress).catch(
      (error: unknown) => {
        hasFailed = true
        throw error
      },
    )
    onProgress(1)
    return { split: piece.split, path, ...written }
  }
  // Every copy must have ended before a failure clears the folder.
  const outcomes = await Promise.allSettled(pieces.map((piece, index) => inTurn(copy, piece, index)))
  await engine.all(`SET threads = ${THREADS}`)
  let before = 0
  return outcomes.flatMap((outcome) => {
    if (outcome.status === 'rejected') throw outcome.reason
    return outcome.value
      ? { ...outcome.value, before: (before += outcome.value.rows) - outcome.value.rows }
      : []
  })
}

/** Has DuckDB write the shards, which is quickest for rows of sentences. */
export async function copySplits(
  engine: Engine,
  draft: Draft,
  relation: Relation,
  design: Design,
  progress: OnProgress,
): Promise<void> {
  const [{ isFiltered, isRanged }, { plan }] = [relation, design]
  const copies = await copyPieces(engine, draft.folder, relation, design, progress)
  const hasRepeats = (await findRepeats(engine, copies)) > 0
  const areLong = copies.some(({ rows, bytes }) => rows > GROUP_ROWS && bytes > rows * MAX_COPIED_ROW_BYTES)
  if (!plan.survey.isComplete && (areLong || (hasRepeats && plan.idKey))) throw new EngineError(SURPRISE)

  const shardRows =
    GROUP_ROWS * Math.ceil(SHARD_BYTES / Math.max(plan.survey.rowBytes, MIN_ROW_BYTES) / GROUP_ROWS)
  const kept = new Set<Copy>()
  for (const copy of copies) {
    const isFinal = !hasRepeats && (isRanged || !isFiltered) && copy.rows <= MAX_UNCUT_SHARDS * shardRows
    if (isFinal && (isRanged || (await isReproducible(engine, copy)))) kept.add(copy)
  }
  const shards = planShards(copies, shardRows, kept)
  for (const [done, slices] of shards.entries()) {
    progress({ stage: 'Arranging the shards', done, total: shards.length })
    const { copy } = slices[0]!
    if (slices.length === 1 && kept.has(copy)) {
      renameSync(copy.path, draft.nextShardPath())
      draft.addShard(copy.split, { rows: copy.rows, bytes: copy.bytes, xxh3: copy.xxh3 })
      continue
    }
    const sql = `SELECT stored.* EXCLUDE (_row) REPLACE (concat_ws('-', stored.id, repeats._row) AS id)
      FROM (${slices.map(sliceSql).join(' UNION ALL ')}) AS stored LEFT JOIN repeats ON repeats._row = stored._row ORDER BY stored._row`
    draft.addShard(copy.split, await copyToParquet(engine, sql, draft.nextShardPath()))
  }
  for (const { path } of copies) rmSync(path, { force: true })
}
