import { groupBy } from '../base/collections.ts'
import { seededDraw, shuffled } from '../base/random.ts'
import { type Estimate, estimateOf, replicates } from '../metrics/bootstrap.ts'
import { chrfScore } from '../metrics/chrf.ts'
import type { ComparedRow } from './comparison.ts'

/** As in sacreBLEU. */
export const RESAMPLES = 1000

/** More rows are pooled at random into this many units, which bounds the time and keeps the variance. */
const MAX_UNITS = 2000

/** All that the measures need of one system on some rows. */
type Tally = [terms: number, dropped: number, ...chrfCounts: number[]]

/** Each system's tally, end to end, so that pooling is one tight loop. */
type Unit = Float64Array

const MEASURES = {
  chrf: ([, , ...counts]: Tally): number => chrfScore(counts),
  termShare: ([terms, dropped]: Tally): number => (terms - dropped) / terms,
}

/** Undefined where there are no rows, or no terms. */
export type Estimates = Partial<Record<keyof typeof MEASURES, Estimate>>

/** Estimates for the system at one place, or for its difference from the one at another. */
export type Estimator = (index: number, less?: number) => Estimates

function pool(units: readonly Unit[]): Unit {
  const total = new Float64Array(units[0]!.length)
  for (const unit of units) {
    for (let index = 0; index < total.length; index++) total[index]! += unit[index]!
  }
  return total
}

function unitsOf(rows: readonly ComparedRow[], seed: number): Unit[] {
  const units = rows.map(({ scores }) =>
    Float64Array.from(
      scores.flatMap(({ terms, dropped, counts }): Tally => [terms.length, dropped.length, ...counts]),
    ),
  )
  if (units.length <= MAX_UNITS) return units
  const hands = groupBy(shuffled(units, seededDraw(seed)).entries(), ([index]) => index % MAX_UNITS)
  return Array.from(hands.values(), (hand) => pool(hand.map(([, unit]) => unit)))
}

/** Resamples the rows once for all systems, so that their differences are paired. */
export function estimatorOf(rows: readonly ComparedRow[], seed: number): Estimator {
  if (rows.length === 0) return () => ({})
  const units = unitsOf(rows, seed)
  const [whole, resampled] = [pool(units), replicates(units, pool, { seed, resamples: RESAMPLES })]
  const width = whole.length / rows[0]!.scores.length
  // Each system is measured once, however many pairs it is in.
  const measured = rows[0]!.scores.map((_, index) => {
    const tallies = [whole, ...resampled].map(
      (unit) => Array.from(unit.subarray(index * width, (index + 1) * width)) as Tally,
    )
    return { chrf: tallies.map(MEASURES.chrf), termShare: tallies.map(MEASURES.termShare) }
  })
  return (index, less) => {
    const estimate = (measure: keyof Estimates): Estimate | undefined => {
      const [value, ...replicated] = measured[index]![measure].map((own, draw) =>
        less === undefined ? own : own - measured[less]![measure][draw]!,
      )
      return Number.isNaN(value) ? undefined : estimateOf(value!, replicated)
    }
    return { chrf: estimate('chrf'), termShare: estimate('termShare') }
  }
}
