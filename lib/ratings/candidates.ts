import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import type { Dataset, Location } from '../dataset/manifest.ts'
import { nativeQuery, viewCondition } from '../query/native.ts'
import { facetSql } from '../query/selection.ts'
import type { Candidate, Candidates } from './create.ts'
import { defaultStrata, NO_STRATA } from './dataset-defaults.ts'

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
}

/**
 * The rows of a view that could be drawn: the lowest-ranked of each stratum. The engine finds them, so that
 * millions of ids neither fill the server's memory nor hold up those who are rating.
 */
export async function shortlist(
  dataset: Dataset,
  { view = '', stratify = defaultStrata(dataset.manifest), size, seed }: ShortlistOptions,
): Promise<Candidates<Shortlisted> & { stratify?: string }> {
  const condition = await viewCondition(dataset, view)
  const choices = [NO_STRATA, ...dataset.manifest.facets]
  if (!choices.includes(stratify)) {
    throw new InputError(`"${stratify}" cannot be stratified by. Choose from: ${listed(choices)}.`)
  }
  const column = stratify === NO_STRATA ? undefined : stratify
  const candidates = await nativeQuery(dataset)<Shortlisted & { total: number }>(`
    SELECT ${column ? facetSql(column) : "''"} AS stratum, count(*) AS total,
      unnest(min_by({id: id, _shard: _shard, _row: _row}, sha256('${seed}:' || id), ${size}), recursive := true)
    FROM samples WHERE ${condition} GROUP BY 1`)
  const stratumSizes = new Map(candidates.map(({ stratum, total }) => [stratum, total]))
  return { candidates, stratumSizes, stratify: column }
}
