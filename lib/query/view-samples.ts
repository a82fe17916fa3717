import type { Sample } from '../dataset/manifest.ts'
import { matchingIdsSql } from './search.ts'
import { conditionSql, orderSql, parseView, type View } from './selection.ts'
import { identifier, type Source } from './sql.ts'

export async function conditionOf(source: Source, { selection, search }: View): Promise<string> {
  const filters = conditionSql(selection)
  return search ? `id IN (${await matchingIdsSql(source, search, filters)})` : filters
}

/** The index rows of a view, given as its query string, in its order. Each has its id and location. */
export async function samplesOfView(
  source: Source,
  query: string,
  columns: string[] = [],
): Promise<Sample[]> {
  const view = parseView(source.manifest, query)
  const list = [...new Set(['id', '_shard', '_row', ...columns])].map(identifier).join(', ')
  return source.query<Sample>(
    `SELECT ${list} FROM samples WHERE ${await conditionOf(source, view)} ORDER BY ${orderSql(view.selection)}`,
  )
}
