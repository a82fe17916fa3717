import { groupBy } from '../base/collections.ts'
import { InputError, Refusal } from '../base/errors.ts'
import { type Location, type Manifest, rowsIn } from '../dataset/manifest.ts'
import { findSample, shardRowsSql } from './listing.ts'
import { facetSql } from './selection.ts'
import { identifier, literal, type Source } from './sql.ts'

/** The list fetches the texts of this many rows at a time, and this many characters of each. */
export const LISTED_ROWS = 25
export const LISTED_LENGTH = 3000
/** A longer document is read in parts. */
const DOCUMENT_LINES = 500
/** Rows with less than this between them are likely in one row group, and are read in one go. */
const NEAR_BYTES = 500_000

/** Some texts of one row, in the order of the columns that were asked for. */
export interface RowTexts {
  id: string
  texts: (string | null)[]
}

export interface DocumentPart {
  /** How many lines the whole document has, and how many of them come before this part. */
  total: number
  before: number
  /** With every text of the dataset. */
  rows: RowTexts[]
  /** The ids of the rows just outside this part. */
  previous?: string
  next?: string
}

export function nearbyRuns(manifest: Manifest, locations: readonly Location[]): Location[][] {
  const near = rowsIn(manifest, NEAR_BYTES)
  return [...groupBy(locations, ({ _shard }) => _shard).values()].flatMap((inShard) => {
    const runs: Location[][] = []
    for (const location of inShard.sort((one, other) => one._row - other._row)) {
      const run = runs.at(-1)
      if (run && location._row - run.at(-1)!._row <= near) run.push(location)
      else runs.push([location])
    }
    return runs
  })
}

/** Texts from the data, in the dataset's order, each cut at `maxLength` characters if that is given. */
export async function textsAt(
  { manifest, query, fileOf }: Source,
  locations: readonly Location[],
  columns: readonly string[],
  maxLength?: number,
): Promise<RowTexts[]> {
  const unknown = columns.find((name) => !manifest.texts.some(({ column }) => column === name))
  if (unknown !== undefined) throw new InputError(`"${unknown}" is not one of the dataset's texts.`)
  const texts = columns.map(identifier).map((name) => (maxLength ? `${name}[1:${maxLength}]` : name))
  const parts = nearbyRuns(manifest, locations).map((run) => {
    const [{ _shard, _row }, last] = [run[0]!, run.at(-1)!]
    const shard = manifest.shards[_shard]
    if (!shard) throw new InputError(`The dataset has no shard ${_shard}.`)
    return `SELECT id, [${texts.join(', ')}] AS texts, ${_shard} AS shard, file_row_number AS position
      FROM ${shardRowsSql(fileOf(shard.path), _row, last._row + 1 - _row)}
      AND file_row_number IN (${run.map((location) => location._row).join(', ')})`
  })
  if (parts.length === 0) return []
  return query(`SELECT id, texts FROM (${parts.join(' UNION ALL ')}) ORDER BY shard, position`)
}

/** The part of its document that a row is in. A row that names no document is one by itself. */
export async function documentAround(source: Source, id: string): Promise<DocumentPart> {
  const { manifest, query } = source
  const column = manifest.roles.document
  if (!column) throw new InputError('The dataset has no column of documents.')
  if (!(await findSample(query, id))) throw new Refusal(404, `There is no row with the id ${id}.`)
  const own = `(SELECT nullif(${facetSql(column)}, '') FROM samples WHERE id = ${literal(id)})`
  const lines = await query<Location & { id: string; index: number; before: number; total: number }>(
    `SELECT *, max(index - index % ${DOCUMENT_LINES}) FILTER (WHERE id = ${literal(id)}) OVER () AS before
     FROM (SELECT id, _shard, _row, count(*) OVER () AS total,
         row_number() OVER (ORDER BY _shard, _row) - 1 AS index
       FROM samples WHERE id = ${literal(id)} OR ${facetSql(column)} = ${own})
     QUALIFY index BETWEEN before - 1 AND before + ${DOCUMENT_LINES}`,
  )
  const { total, before } = lines[0]!
  const [previous, next] = [before - 1, before + DOCUMENT_LINES].map((at) =>
    lines.find(({ index }) => index === at),
  )
  const part = lines.filter((line) => line !== previous && line !== next)
  const rows = await textsAt(
    source,
    part,
    manifest.texts.map((text) => text.column),
  )
  return { total, before, rows, previous: previous?.id, next: next?.id }
}
