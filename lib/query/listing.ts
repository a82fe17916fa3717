import { groupBy } from '../base/collections.ts'
import type { Location, Manifest, Sample } from '../dataset/manifest.ts'
import { conditionSql, facetSql, orderSql, type Selection } from './selection.ts'
import { identifier, literal, type Query } from './sql.ts'

export const PAGE_SIZE = 100
const MAX_FACET_VALUES = 500
const MAX_BINS = 40

export interface Facet {
  column: string
  /** Each count is under every filter but this facet's own. */
  values: { value: string; count: number }[]
}

export interface Histogram {
  column: string
  start: number
  step: number
  bins: number
  wholeNumbers: boolean
  /** `group` is the value of the dataset's first facet. */
  counts: { bin: number; group: string; count: number }[]
}

/** What a view shows before any scrolling. */
export interface Overview {
  total: number
  firstPage: Sample[]
  facets: Facet[]
  histogram?: Histogram
}

/** As much of a row of the index as it takes to fetch its text. */
export interface Located extends Location {
  id: string
}

export interface Neighbours {
  /** Counted from 1. */
  position: number
  total: number
  previous?: Located
  next?: Located
}

export function listPage(query: Query, selection: Selection, page: number): Promise<Sample[]> {
  const order = orderSql(selection)
  // Sorting the locations alone keeps a deep page as quick as the first.
  const locations = `SELECT _shard, _row FROM samples WHERE ${conditionSql(selection)}
    ORDER BY ${order} LIMIT ${PAGE_SIZE} OFFSET ${page * PAGE_SIZE}`
  return query(`SELECT samples.* FROM samples JOIN (${locations}) USING (_shard, _row) ORDER BY ${order}`)
}

async function countFacets(query: Query, columns: string[], selection: Selection): Promise<Facet[]> {
  if (columns.length === 0) return []
  const parts = columns.map(
    (column) => `(SELECT ${literal(column)} AS facet, ${facetSql(column)} AS value,
      count(*) FILTER (WHERE ${conditionSql(selection, column)}) AS count
      FROM samples GROUP BY 2 ORDER BY count(*) DESC, 2 LIMIT ${MAX_FACET_VALUES})`,
  )
  const counts = await query<{ facet: string; value: string; count: number }>(parts.join(' UNION ALL '))
  const byFacet = groupBy(counts, ({ facet }) => facet)
  return columns.map((column) => ({
    column,
    values: byFacet.get(column)!.map(({ value, count }) => ({ value, count })),
  }))
}

/** The smallest of 1, 2 and 5 times a power of ten that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least))
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least)!
}

async function countBins(
  query: Query,
  { measures, facets }: Manifest,
  selection: Selection,
): Promise<Histogram | undefined> {
  const [column] = measures
  if (column === undefined) return undefined
  const value = `CAST(${identifier(column)} AS DOUBLE)`
  const [extent] = await query<{ min: number; max: number; wholeNumbers: boolean }>(
    `SELECT min(${value}) AS min, max(${value}) AS max, bool_and(${value} = floor(${value})) AS "wholeNumbers"
     FROM samples WHERE isfinite(${value})`,
  )
  if (!extent || !(extent.max > extent.min)) return undefined
  const { min, max, wholeNumbers } = extent
  const step = roundStep(Math.max((max - min) / MAX_BINS, wholeNumbers ? 1 : 0))
  const start = Math.floor(min / step) * step
  const counts = await query<Histogram['counts'][number]>(
    `SELECT floor((${value} - (${start})) / ${step}) AS bin, ${facets[0] ? facetSql(facets[0]) : "''"} AS "group", count(*) AS count
     FROM samples WHERE isfinite(${value}) AND ${conditionSql(selection, column)} GROUP BY 1, 2 ORDER BY 1, 2`,
  )
  return { column, start, step, bins: Math.floor((max - start) / step) + 1, wholeNumbers, counts }
}

/** Reads only the index, so a change of filter fetches no text. */
export async function overviewOf(query: Query, manifest: Manifest, selection: Selection): Promise<Overview> {
  const [[counted], firstPage, facets, histogram] = await Promise.all([
    query<{ total: number }>(`SELECT count(*) AS total FROM samples WHERE ${conditionSql(selection)}`),
    listPage(query, selection, 0),
    countFacets(query, manifest.facets, selection),
    countBins(query, manifest, selection),
  ])
  return { total: counted!.total, firstPage, facets, histogram }
}

export async function findSample(query: Query, id: string): Promise<Sample | undefined> {
  const [sample] = await query<Sample>(`SELECT * FROM samples WHERE id = ${literal(id)} LIMIT 1`)
  return sample
}

/**
 * Undefined if the sample is not in the view. With a column of `documents` it goes by those, and each neighbour is
 * its document's first row in the view.
 */
export async function neighboursOf(
  query: Query,
  selection: Selection,
  id: string,
  documents?: string,
): Promise<Neighbours | undefined> {
  const order = orderSql(selection)
  // A row that names no document is one by itself.
  const unit = documents ? `coalesce('in ' || nullif(${facetSql(documents)}, ''), 'id ' || id)` : 'id'
  const firsts = documents ? `QUALIFY row_number() OVER (PARTITION BY ${unit} ORDER BY ${order}) = 1` : ''
  const near = await query<Located & { position: number; step: number; total: number }>(
    `WITH listed AS MATERIALIZED (
       SELECT id, _shard, _row, row_number() OVER (ORDER BY ${order}) AS position,
         ${unit} = (SELECT ${unit} FROM samples WHERE id = ${literal(id)} LIMIT 1) AS own
       FROM (FROM samples WHERE ${conditionSql(selection)} ${firsts}))
     SELECT *, position - (SELECT min(position) FROM listed WHERE own) AS step, (SELECT count(*) FROM listed) AS total
     FROM listed WHERE abs(step) <= 1`,
  )
  const [previous, own, next] = [-1, 0, 1].map((wanted) => near.find(({ step }) => step === wanted))
  const located = (row?: Located): Located | undefined =>
    row && { id: row.id, _shard: row._shard, _row: row._row }
  return own && { position: own.position, total: own.total, previous: located(previous), next: located(next) }
}

/** Some rows of a shard's file. Only a filter on row numbers lets an engine skip row groups. */
export function shardRowsSql(file: string, firstRow: number, count = 1): string {
  return `read_parquet(${literal(file)}, file_row_number = true, hive_partitioning = false)
    WHERE file_row_number >= ${firstRow} AND file_row_number < ${firstRow + count}`
}
