import { InputError, messageOf } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { searchPattern } from '../base/search-pattern.ts'
import type { Manifest, TextColumn } from '../dataset/manifest.ts'
import { type Excerpt, excerptOf, MATCH_END, MATCH_START } from './excerpt.ts'
import { shardRowsSql } from './listing.ts'
import { type SearchColumn, searchColumns, textSql } from './search-columns.ts'
import type { Search } from './search-parameters.ts'
import { conditionSql, type View } from './selection.ts'
import { literal, type Source } from './sql.ts'

/** Of stored bytes. Batches start small, for a quick first hit, and grow to a shard, for a quick whole. */
const FIRST_BATCH_BYTES = 300_000
const BATCH_GROWTH = 3
/** A step ends with the row in which it reaches this many hits. */
const HITS_PER_STEP = 200

/** One line of one text that matches. */
export interface Hit extends TextColumn, Excerpt {
  id: string
  /** Counted from 1. In a list, it is the item. */
  line: number
  /** How many the text has. */
  lines: number
}

export interface SearchCounts {
  /** How many lines matched in this step, and in how many rows. */
  lines: number
  rows: number
  /** How many of the dataset's rows have been gone through, which is where the next step starts. */
  searched: number
}

export interface SearchStep extends SearchCounts {
  hits: Hit[]
}

/** Only the engine runs a typed pattern: it takes linear time, where JavaScript might never finish. */
interface Matcher {
  columns: SearchColumn[]
  /** As SQL. */
  pattern: string
  /** A query for the lines that match in some rows, each with its row's `id` and `position`. */
  linesSql(rows: string): string
}

async function matcherOf(source: Source, { text, matching, column }: Search): Promise<Matcher> {
  const all = await searchColumns(source)
  const columns = all.filter((each) => (column ? each.column === column : each.holds !== 'other'))
  if (columns.length === 0) {
    const problem = column
      ? `"${column}" cannot be searched`
      : 'There is no running text, so name a column with "in"'
    throw new InputError(
      `${problem}. Choose from: ${listed(
        all.map((each) => each.column),
        20,
      )}.`,
    )
  }
  if (matching === 'regex') {
    await source.query(`SELECT regexp_matches('', ${literal(text)})`).catch((error: unknown) => {
      const cause = messageOf(error)
        .split('\n')[0]!
        .replace(/^.*?Error: /, '')
      throw new InputError(`This is not a regular expression that can be searched for: ${cause}`)
    })
  }
  const pattern = literal(`(?m${matching === 'loose' ? 'i' : ''})${searchPattern(text, matching)}`)
  // A carriage return would stand between the end of a line and `$`.
  const texts = columns
    .map(textSql)
    .map((sql) => (matching === 'regex' ? `replace(${sql}, chr(13), '')` : sql))
  // Few texts match, and only those are split into lines. But these anchors tell a text from its lines.
  const candidates = texts.map((sql) =>
    /\\[Az]/.test(text) ? sql : `CASE WHEN regexp_matches(${sql}, ${pattern}) THEN ${sql} END`,
  )
  const linesSql = (rows: string): string => `
    FROM (SELECT id, position, place, len(parts) AS lines,
        unnest(range(1, len(parts) + 1)) AS line, unnest(parts) AS content
      FROM (SELECT id, position, place, string_split(whole, chr(10)) AS parts
        FROM (SELECT id, file_row_number AS position, unnest(range(${texts.length})) AS place,
          unnest([${candidates.join(', ')}]) AS whole FROM ${rows})
        WHERE whole IS NOT NULL))
    WHERE regexp_matches(content, ${pattern})`
  return { columns, pattern, linesSql }
}

/** A query for the ids of the rows that pass a condition on `samples`, and hold a hit. */
export async function matchingIdsSql(source: Source, search: Search, condition: string): Promise<string> {
  const { linesSql } = await matcherOf(source, search)
  const shards = await source.query<{ shard: number; first: number; last: number }>(
    `SELECT _shard AS shard, min(_row) AS "first", max(_row) AS "last" FROM samples WHERE ${condition} GROUP BY 1`,
  )
  const parts = shards.map(({ shard, first, last }) => {
    const batch = { shard, row: first, count: last - first + 1 }
    return `SELECT id ${linesSql(batchSql(source, batch, condition))}`
  })
  return parts.join(' UNION ALL ') || 'SELECT id FROM samples WHERE false'
}

interface Batch {
  shard: number
  row: number
  count: number
}

/** The rows to search next, having searched `from` of them. Undefined at the end. */
function batchAt({ shards }: Manifest, from: number): Batch | undefined {
  let row = from
  for (const [shard, { rows, bytes }] of shards.entries()) {
    if (row < rows) {
      const count = Math.max(Math.ceil((FIRST_BATCH_BYTES * rows) / bytes), BATCH_GROWTH * from)
      return { shard, row, count: Math.min(count, rows - row) }
    }
    row -= rows
  }
  return undefined
}

function batchSql({ manifest, fileOf }: Source, { shard, row, count }: Batch, condition: string): string {
  const rows = shardRowsSql(fileOf(manifest.shards[shard]!.path), row, count)
  if (condition === 'true') return rows
  return `${rows} AND file_row_number IN (SELECT _row FROM samples WHERE _shard = ${shard} AND ${condition})`
}

/** The next batch that the filters leave any of, with how many rows lie before it. */
async function nextBatch(
  source: Source,
  { selection }: View,
  from: number,
): Promise<(Batch & { before: number; sql: string }) | undefined> {
  const condition = conditionSql(selection)
  for (let before = from, batch; (batch = batchAt(source.manifest, before)); before += batch.count) {
    const { shard, row, count } = batch
    const wanted = `FROM samples WHERE _shard = ${shard} AND _row >= ${row} AND _row < ${row + count} AND ${condition}`
    if (condition === 'true' || (await source.query(`SELECT 1 ${wanted} LIMIT 1`)).length > 0)
      return { ...batch, before, sql: batchSql(source, batch, condition) }
  }
  return undefined
}

/** Lists the hits in the next batch of rows, in the dataset's order. A row's hits all come in one step. */
export async function searchStep(source: Source, view: Required<View>, from: number): Promise<SearchStep> {
  const { columns, pattern, linesSql } = await matcherOf(source, view.search)
  const batch = await nextBatch(source, view, from)
  if (!batch) return { hits: [], lines: 0, rows: 0, searched: source.manifest.rows }
  const found = await source.query<
    Pick<Hit, 'id' | 'line' | 'lines'> & { position: number; place: number; marked: string }
  >(
    `SELECT id, position, place, line, lines,
       regexp_replace(translate(content, '${MATCH_START}${MATCH_END}', '\uFFFD\uFFFD'), ${pattern}, '${MATCH_START}\\0${MATCH_END}', 'g') AS marked
     FROM (SELECT * ${linesSql(batch.sql)} QUALIFY rank() OVER (ORDER BY position) <= ${HITS_PER_STEP})
     ORDER BY position, line, place`,
  )
  const hits = found.map(({ id, place, line, lines, marked }): Hit => {
    const { column, language } = columns[place]!
    return { id, column, language, line, lines, ...excerptOf(marked) }
  })
  const taken = hits.length >= HITS_PER_STEP ? found.at(-1)!.position + 1 - batch.row : batch.count
  return {
    hits,
    lines: hits.length,
    rows: new Set(hits.map(({ id }) => id)).size,
    searched: batch.before + taken,
  }
}

/** Counts the hits in the next batch of rows, however many they are. */
export async function countStep(source: Source, view: Required<View>, from: number): Promise<SearchCounts> {
  const { linesSql } = await matcherOf(source, view.search)
  const batch = await nextBatch(source, view, from)
  if (!batch) return { lines: 0, rows: 0, searched: source.manifest.rows }
  const [counts] = await source.query<SearchCounts>(
    `SELECT count(*) AS lines, count(DISTINCT position) AS "rows" ${linesSql(batch.sql)}`,
  )
  return { ...counts!, searched: batch.before + batch.count }
}
