import { searchPattern, searchRegExp } from '../base/search-pattern.ts'
import type { Manifest, TextColumn } from '../dataset/manifest.ts'
import { shardRowsSql } from './listing.ts'
import { conditionSql, parseSelection, type Selection } from './selection.ts'
import { identifier, literal, type Query } from './sql.ts'

export const MAX_SEARCH_LENGTH = 1000

/** Of stored bytes. Batches start small, for a quick first hit, and grow to a shard, for a quick whole. */
const FIRST_BATCH_BYTES = 300_000
const BATCH_GROWTH = 3
const MAX_HITS_PER_BATCH = 100
const CONTEXT_LENGTH = 160

export interface Search {
  text: string
  within: TextColumn[]
  selection: Selection
}

/** One text of one row that holds the words, with the first place where it does. */
export interface Hit extends TextColumn {
  id: string
  /** Counted from 1. */
  line: number
  excerpt: string
  matches: number
}

export interface SearchStep {
  hits: Hit[]
  /** How many of the dataset's rows have been gone through, which is where the next step starts. */
  searched: number
}

/** Where a search runs: an engine, and how that engine names one of the dataset's files. */
interface Searcher {
  query: Query
  manifest: Manifest
  fileOf?: (path: string) => string
}

/** Reads `q=WORDS&in=COLUMN`, with the filters of a view. Without `in`, all the text is searched. */
export function parseSearch(manifest: Manifest, query: string | URLSearchParams): Search {
  const parameters = new URLSearchParams(query)
  const named = manifest.texts.filter(({ column }) => column === parameters.get('in'))
  return {
    text: (parameters.get('q') ?? '').slice(0, MAX_SEARCH_LENGTH),
    within: named.length > 0 ? named : manifest.texts,
    selection: parseSelection(manifest, parameters),
  }
}

function hitIn(text: string, expression: RegExp): Pick<Hit, 'line' | 'excerpt' | 'matches'> | undefined {
  const matches = [...text.matchAll(expression)]
  if (!matches[0]) return undefined
  const { index, 0: found } = matches[0]
  const before = text.slice(0, index).split('\n')
  const [lead, rest] = [[...before.at(-1)!], [...text.slice(index + found.length).split('\n', 1)[0]!]]
  const excerpt = [
    lead.length > CONTEXT_LENGTH ? '…' : '',
    ...lead.slice(-CONTEXT_LENGTH),
    found,
    ...rest.slice(0, CONTEXT_LENGTH),
    rest.length > CONTEXT_LENGTH ? '…' : '',
  ]
  return { line: before.length, excerpt: excerpt.join(''), matches: matches.length }
}

/** The rows to search next, having searched `from` of them. Undefined at the end. */
function batchAt(
  { shards }: Manifest,
  from: number,
): { shard: number; row: number; count: number } | undefined {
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

/** Searches the next batch of rows, in the dataset's order. */
export async function searchStep(
  { query, manifest, fileOf = (path) => path }: Searcher,
  { text, within, selection }: Search,
  from: number,
): Promise<SearchStep> {
  const expression = searchRegExp(text)
  const batch = batchAt(manifest, from)
  if (!expression || !batch || within.length === 0) return { hits: [], searched: manifest.rows }
  const { shard, row, count } = batch

  const isFiltered = selection.values.size + selection.ranges.size > 0
  const selected = `SELECT _row FROM samples WHERE _shard = ${shard} AND ${conditionSql(selection)}`
  if (isFiltered && (await query(`${selected} LIMIT 1`)).length === 0)
    return { hits: [], searched: from + count }

  const pattern = literal(searchPattern(text))
  const matching = within.map(({ column }) => `regexp_matches(${identifier(column)}, ${pattern}, 'i')`)
  const texts = within.map(
    ({ column }, position) => `CASE WHEN ${matching[position]} THEN ${identifier(column)} END`,
  )
  const found = await query<{ id: string; position: number; texts: (string | null)[] }>(
    `SELECT id, file_row_number AS position, [${texts.join(', ')}] AS texts
     FROM ${shardRowsSql(fileOf(manifest.shards[shard]!.path), row, count)} AND (${matching.join(' OR ')})
     ${isFiltered ? `AND file_row_number IN (${selected})` : ''}
     ORDER BY file_row_number LIMIT ${MAX_HITS_PER_BATCH}`,
  )
  const hits = found.flatMap(({ id, texts }) =>
    within.flatMap((source, position) => {
      const hit = hitIn(texts[position] ?? '', expression)
      return hit ? { id, ...source, ...hit } : []
    }),
  )
  return {
    hits,
    searched: from + (found.length === MAX_HITS_PER_BATCH ? found.at(-1)!.position + 1 - row : count),
  }
}
