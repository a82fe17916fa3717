import { type Estimate, quantile } from './bootstrap.ts'
import { type HalfSums, type Halves, sumHalves } from './halves.ts'
import type { Scorer } from './metric.ts'

const TAIL = 0.025

/** A system's score, and its score on each half. */
export interface Resampled {
  value: number
  replicates: Float64Array
  /** One for each stratum. */
  sums: HalfSums[]
}

const isEmpty = (counts: Float64Array, at: number, width: number): boolean => {
  for (let index = at; index < at + width; index++) if (counts[index] !== 0) return false
  return true
}

/** The score is the mean of the strata's scores. Most comparisons have one stratum. */
export function resample(
  { width, score }: Scorer,
  counts: Float64Array,
  strata: readonly Halves[],
): Resampled {
  const sums = strata.map((stratum) => sumHalves(stratum, counts, width))
  const replicates = new Float64Array(strata[0]!.draws)
  let value = 0
  for (const { total, halves } of sums) {
    const whole = score(total) / sums.length
    value += whole
    for (let draw = 0; draw < replicates.length; draw++) {
      // A half without a row says nothing of the spread.
      replicates[draw]! += isEmpty(halves, draw * width, width)
        ? whole
        : score(halves, draw * width) / sums.length
    }
  }
  return { value, replicates, sums }
}

/** The 2.5th percentile of the differences. Keeping only the lowest is several times quicker than sorting them all. */
function lowEnd(one: Float64Array, less: Float64Array): number {
  const place = TAIL * (one.length - 1)
  const lowest = new Float64Array(Math.floor(place) + 2).fill(Infinity)
  for (let draw = 0; draw < one.length; draw++) {
    const value = one[draw]! - less[draw]!
    let at = lowest.length - 1
    if (value >= lowest[at]!) continue
    for (; at > 0 && lowest[at - 1]! > value; at--) lowest[at] = lowest[at - 1]!
    lowest[at] = value
  }
  return quantile(lowest, place / (lowest.length - 1))
}

/** The 95% percentile interval, of a score or of its difference from another. */
export function estimate({ value, replicates }: Resampled, less?: Resampled): Estimate {
  const other = less?.replicates ?? new Float64Array(replicates.length)
  return {
    value: value - (less?.value ?? 0),
    low: lowEnd(replicates, other),
    high: 0 - lowEnd(other, replicates),
  }
}

/** The two-sided p-value: how often swapping the systems on a half of the units gives as large a difference. */
export function permutationTest({ width, score }: Scorer, first: Resampled, second: Resampled): number {
  const gaps = new Float64Array(first.replicates.length)
  const swapped = new Float64Array(2 * width)
  for (const [stratum, { total: oneTotal, halves: oneHalves }] of first.sums.entries()) {
    const { total: otherTotal, halves: otherHalves } = second.sums[stratum]!
    for (let draw = 0, at = 0; draw < gaps.length; draw++) {
      for (let index = 0; index < width; index++, at++) {
        const moved = otherHalves[at]! - oneHalves[at]!
        swapped[index] = oneTotal[index]! + moved
        swapped[width + index] = otherTotal[index]! - moved
      }
      gaps[draw]! += score(swapped, 0) - score(swapped, width)
    }
  }
  // The slack keeps rounding from breaking a tie.
  const observed = first.sums.length * Math.abs(first.value - second.value) - 1e-9
  let asLarge = 0
  for (let draw = 0; draw < gaps.length; draw++) if (Math.abs(gaps[draw]!) >= observed) asLarge++
  return (1 + asLarge) / (1 + gaps.length)
}
