import { groupBy } from '../base/collections.ts'
import { MEAN } from '../metrics/metric.ts'
import { designOf, type Entrant, type PairTest, type RankedSystem, rankSystems } from '../metrics/ranking.ts'
import type { UnitCounts } from '../metrics/units.ts'
import { byName, type ScoredItem } from './scores.ts'

/** Pairs grow with the square of this. */
export const MAX_SYSTEMS_RANKED = 60
/** More would not fit in one table. */
const MAX_STRATA_RANKED = 12

/** A file with several language pairs has a ranking for each. */
export interface OfPair {
  pair?: string
}

export interface RankingDetails extends OfPair {
  /** What was permuted. */
  units: UnitCounts
  /** With each stratum weighing the same, as WMT averages over domains. Empty without strata. */
  averaged: RankedSystem[]
  strata: { name: string; ranking: RankedSystem[] }[]
}

export interface SystemRanking {
  ranking: (RankedSystem & OfPair)[]
  /** `items` is the number of rows that both have. */
  differences: (PairTest & OfPair & { items: number })[]
  rankingDetails: RankingDetails[]
}

/** Each row's translations, in reading order as far as it is known. */
export function rowsOf(items: readonly ScoredItem[]): ScoredItem[][] {
  return [...groupBy(items, ({ item }) => item).values()].sort(
    ([a], [b]) => (a!.line ?? 0) - (b!.line ?? 0) || byName(a!.item, b!.item),
  )
}

function entrantsOf(rows: readonly ScoredItem[][]): Entrant[] {
  const scores = new Map<string, Float64Array>()
  for (const [row, translations] of rows.entries()) {
    for (const { system = '(none)', mean } of translations) {
      const counts = scores.get(system) ?? scores.set(system, new Float64Array(2 * rows.length)).get(system)!
      counts[2 * row] = mean
      counts[2 * row + 1] = 1
    }
  }
  return [...scores]
    .sort(([a], [b]) => byName(a, b))
    .map(([system, counts]) => {
      const has = (row: number): boolean => counts[2 * row + 1] === 1
      return { system, counts, has: rows.every((_, row) => has(row)) ? undefined : has }
    })
}

function rankPair(items: readonly ScoredItem[], seed: number, lowerIsBetter: boolean): SystemRanking {
  const rows = rowsOf(items)
  const entrants = entrantsOf(rows)
  const scorer = { ...MEAN, lowerIsBetter }
  const options = { seed, documentOf: (row: number) => rows[row]![0]!.document }
  const stratumOf = (row: number): string => rows[row]![0]!.stratum || '(none)'
  const all = [...rows.keys()]
  const design = designOf(all, options)
  const { ranking, differences } = rankSystems(scorer, entrants, design)

  const strata = [...groupBy(all, stratumOf)].sort(([a], [b]) => byName(a, b))
  const hasStrata = entrants.length > 1 && strata.length > 1 && strata.length <= MAX_STRATA_RANKED
  const pair = items[0]!.pair ? { pair: items[0]!.pair } : {}
  const details: RankingDetails = { ...pair, units: design.units, averaged: [], strata: [] }
  if (hasStrata) {
    details.averaged = rankSystems(scorer, entrants, designOf(all, { ...options, stratumOf })).ranking
    details.strata = strata.map(([name, own]) => ({
      name,
      ranking: rankSystems(scorer, entrants, designOf(own, options)).ranking,
    }))
  }
  return {
    ranking: ranking.map((entry) => ({ ...pair, ...entry })),
    differences: differences.map((test) => ({ ...pair, ...test, items: test.rows })),
    rankingDetails: [details],
  }
}

/** The ranking that automatic scores get, of each translation's mean rating. */
export function rankRated(items: readonly ScoredItem[], seed: number, lowerIsBetter: boolean): SystemRanking {
  const pairs = [...groupBy(items, ({ pair = '' }) => pair)]
    .sort(([a], [b]) => byName(a, b))
    .map(([, own]) => rankPair(own, seed, lowerIsBetter))
  return {
    ranking: pairs.flatMap(({ ranking }) => ranking),
    differences: pairs.flatMap(({ differences }) => differences),
    rankingDetails: pairs.flatMap(({ rankingDetails }) => rankingDetails),
  }
}
