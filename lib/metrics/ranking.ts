import type { Estimate } from './bootstrap.ts'
import { drawHalves, type Halves, halvesWithin } from './halves.ts'
import type { Scorer } from './metric.ts'
import { estimate, permutationTest, resample, type Resampled } from './paired.ts'
import { type UnitCounts, unitsOf } from './units.ts'

export const SIGNIFICANCE = 0.05

/** As in sacreBLEU. */
export const RESAMPLES = 1000

/** A difference of this many standard errors is found four times in five: 1.96 + 0.84. */
const DETECTABLE = 2.8

export interface Entrant {
  system: string
  /** Every row's counts, end to end. A row that it lacks has zeros. */
  counts: Float64Array
  /** By default, it has every row. */
  has?: (row: number) => boolean
}

export interface DesignOptions {
  documentOf?: (row: number) => string | undefined
  /** With this, a score is the mean of the strata's scores, as WMT averages over domains. */
  stratumOf?: (row: number) => string
  seed?: number
  resamples?: number
}

/** Rows with their draws. Every system and every metric gets the same, so that differences are paired. */
export interface Design {
  rows: readonly number[]
  units: UnitCounts
  strata: Halves[]
}

export interface RankedSystem extends Omit<Estimate, 'value'> {
  system: string
  mean: number
  /** The best and the worst rank that the tests leave open, from 1. */
  ranks: [best: number, worst: number]
  /** From 1. Every system of a cluster beats every system of the later ones. */
  cluster: number
}

/** The first system's score less the second's, on the rows that both have. */
export interface PairTest extends Estimate {
  first: string
  second: string
  rows: number
  p: number
  /** For a pair that is not separated: about how many more such rows would do it, if the difference is real. */
  moreRows: number | null
}

export interface Ranking {
  /** Best first. A system without any row is left out. */
  ranking: RankedSystem[]
  /** In the order of the entrants. A pair without a common row is left out. */
  differences: PairTest[]
}

/** `rows` are places in the entrants' counts, in reading order. */
export function designOf(rows: readonly number[], options: DesignOptions = {}): Design {
  const { documentOf = () => undefined, stratumOf, seed = 42, resamples = RESAMPLES } = options
  const { members, ...units } = unitsOf(rows, documentOf)
  const halves = drawHalves(members, resamples, seed)
  const strata = stratumOf
    ? Array.from(new Set(rows.map(stratumOf)), (name) =>
        halvesWithin(halves, (row) => stratumOf(row) === name),
      )
    : [halves]
  return { rows, units: { ...units, count: members.length }, strata }
}

function designWithin(design: Design, entrants: readonly Entrant[]): Design {
  if (entrants.every(({ has }) => !has)) return design
  const isKept = (row: number): boolean => entrants.every(({ has }) => has?.(row) ?? true)
  const strata = design.strata.map((stratum) => halvesWithin(stratum, isKept))
  return {
    ...design,
    rows: design.rows.filter(isKept),
    strata: strata.filter(({ blocks }) => blocks.length > 0),
  }
}

/** One unit alone gives no interval. */
function estimateOn({ strata }: Design, score: Resampled, less?: Resampled): Estimate {
  const hasSpread = strata.some(
    ({ blocks }) => blocks.length > 1 || blocks[0]!.units.filter(({ length }) => length > 0).length > 1,
  )
  const estimated = estimate(score, less)
  return hasSpread ? estimated : { ...estimated, low: null, high: null }
}

function moreRowsFor({ value, low, high }: Estimate, rows: number): number | null {
  if (low === null || high === null) return null
  const more = Math.ceil(rows * ((DETECTABLE * (high - low)) / (2 * 1.96 * value)) ** 2 - rows)
  return more > 0 && Number.isFinite(more) ? more : null
}

/** Whether the tests tell a pair apart, and in whose favour. */
export function winnerOf({ first, second, value, p }: PairTest, lowerIsBetter = false): string | undefined {
  return p >= SIGNIFICANCE ? undefined : value < 0 === lowerIsBetter ? first : second
}

function placed(
  sorted: readonly Omit<RankedSystem, 'ranks' | 'cluster'>[],
  differences: readonly PairTest[],
  lowerIsBetter?: boolean,
): RankedSystem[] {
  const beaten = new Map(sorted.map(({ system }) => [system, new Set<string>()]))
  for (const pair of differences) {
    const winner = winnerOf(pair, lowerIsBetter)
    if (winner !== undefined) beaten.get(winner)!.add(winner === pair.first ? pair.second : pair.first)
  }
  const names = [...beaten.keys()]
  const beats = (one: string, other: string): boolean => beaten.get(one)!.has(other)
  let cluster = 0
  return sorted.map((entry, index) => {
    const [above, rest] = [names.slice(0, index), names.slice(index)]
    if (above.every((one) => rest.every((other) => beats(one, other)))) cluster++
    const beatenBy = names.filter((other) => beats(other, entry.system)).length
    return { ...entry, ranks: [1 + beatenBy, names.length - beaten.get(entry.system)!.size], cluster }
  })
}

/** Ranks systems as WMT does, with a test of every pair. */
export function rankSystems(scorer: Scorer, entrants: readonly Entrant[], design: Design): Ranking {
  const scored = entrants.flatMap((entrant) => {
    const own = designWithin(design, [entrant])
    return own.rows.length > 0 ? { ...entrant, own, score: resample(scorer, entrant.counts, own.strata) } : []
  })
  const differences = scored.flatMap((first, index) =>
    scored.slice(index + 1).flatMap((second): PairTest | [] => {
      const shared = designWithin(design, [first, second])
      const rows = shared.rows.length
      if (rows === 0) return []
      const [one, other] = [first, second].map(({ own, score, counts }) =>
        own.rows.length === rows ? score : resample(scorer, counts, shared.strata),
      )
      const [gap, p] = [estimateOn(shared, one!, other), permutationTest(scorer, one!, other!)]
      const moreRows = p < SIGNIFICANCE ? null : moreRowsFor(gap, rows)
      return { first: first.system, second: second.system, rows, ...gap, p, moreRows }
    }),
  )
  const sorted = scored
    .map(({ system, own, score }) => {
      const { value: mean, low, high } = estimateOn(own, score)
      return { system, mean, low, high }
    })
    .sort((one, other) => (scorer.lowerIsBetter ? one.mean - other.mean : other.mean - one.mean))
  return { ranking: placed(sorted, differences, scorer.lowerIsBetter), differences }
}
