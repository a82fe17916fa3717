import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { literal } from '../base/sql.ts'
import type { Dataset, Location } from '../dataset/manifest.ts'
import { nativeQuery, viewCondition } from '../query/native.ts'
import { facetSql } from '../query/selection.ts'
import type { Contents } from './chain-sentence.ts'
import { defaultStrata, NO_STRATA } from './dataset-defaults.ts'
import type { Candidate, Candidates } from './draw.ts'

export async function countCandidates(dataset: Dataset, view: string): Promise<number> {
  const condition = await viewCondition(dataset, view)
  const [row] = await nativeQuery(dataset)<{ count: number }>(
    `SELECT count(*) AS count FROM samples WHERE ${condition}`,
  )
  return row!.count
}

export type Shortlisted = Required<Candidate> & Location

interface ShortlistOptions {
  view?: string
  stratify?: string
  size: number
  seed: number
  /** Lists documents, each with all its rows, in reading order. */
  byDocument?: boolean
}

/**
 * The rows of a view that could be drawn: the lowest-ranked of each stratum. The engine finds them, so that
 * millions of ids neither fill the server's memory nor hold up those who are rating.
 */
export async function shortlist(
  dataset: Dataset,
  { view = '', stratify = defaultStrata(dataset.manifest), size, seed, byDocument }: ShortlistOptions,
): Promise<Candidates<Shortlisted> & { stratify?: string }> {
  const condition = await viewCondition(dataset, view)
  const choices = [NO_STRATA, ...dataset.manifest.facets]
  if (!choices.includes(stratify)) {
    throw new InputError(`"${stratify}" cannot be stratified by. Choose from: ${listed(choices)}.`)
  }
  const column = stratify === NO_STRATA ? undefined : stratify
  const { document } = dataset.manifest.roles
  const rows = `SELECT id, _shard, _row, ${column ? facetSql(column) : "''"} AS stratum,
    ${document ? facetSql(document) : "''"} AS document FROM samples WHERE ${condition}`
  const named = `SELECT *, coalesce(nullif(document, ''), id) AS name FROM (${rows})`
  const lowestDocuments = `SELECT first AS counted, count(*) AS total, unnest(min_by(name, sha256('${seed}:' || name), ${size})) AS name
    FROM (SELECT name, arg_min(stratum, (_shard, _row)) AS first FROM (${named}) GROUP BY 1) GROUP BY 1`
  const candidates = await nativeQuery(dataset)<Shortlisted & { counted: string; total: number }>(
    byDocument
      ? `FROM (${named}) JOIN (${lowestDocuments}) USING (name) ORDER BY _shard, _row`
      : `SELECT stratum, stratum AS counted, count(*) AS total, unnest(min_by(
           {id: id, document: document, _shard: _shard, _row: _row}, sha256('${seed}:' || id), ${size}), recursive := true)
         FROM (${rows}) GROUP BY 1`,
  )
  const stratumSizes = new Map(candidates.map(({ counted, total }) => [counted, total]))
  return { candidates, stratumSizes, stratify: column }
}

/** The documents in each of these rows of many lines, as far as the index knows them. */
export async function readContents(dataset: Dataset, ids: readonly string[]): Promise<Map<string, Contents>> {
  const rows = await nativeQuery(dataset)<Contents & { id: string }>(
    `SELECT COLUMNS('^(id|documents|first_lines)$') FROM samples WHERE id IN (${ids.map(literal).join()})`,
  )
  return new Map(rows.map((row) => [row.id, row]))
}
