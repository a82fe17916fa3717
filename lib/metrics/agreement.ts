import { groupBy, sum } from '../base/collections.ts'
import { mean } from './bootstrap.ts'

export const LEVELS = ['nominal', 'ordinal', 'interval'] as const

export type Level = (typeof LEVELS)[number]

/** A statistic, or why the data do not define it. */
export type Defined = { value: number; reason?: undefined } | { value: null; reason: string }

/** The sum of squared distances from the mean. */
export function scatter(values: readonly number[]): number {
  const centre = mean(values)
  let total = 0
  for (let index = 0; index < values.length; index++) total += (values[index]! - centre) ** 2
  return total
}

const allEqual = (values: readonly number[]): boolean => values.every((value) => value === values[0])

/** Krippendorff's ordinal distance between two values is the interval distance between their mid-ranks. */
function toMidRanks(units: readonly (readonly number[])[]): number[][] {
  const ranks = new Map<number, number>()
  let below = 0
  for (const [value, { length }] of [...groupBy(units.flat(), (value) => value)].sort(([a], [b]) => a - b)) {
    ranks.set(value, below + length / 2)
    below += length
  }
  return units.map((unit) => unit.map((value) => ranks.get(value)!))
}

function countsOf(values: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return counts
}

/** The number of ordered pairs of unlike values. */
const unlikePairs = (values: readonly number[]): number =>
  values.length ** 2 - sum(countsOf(values).values(), (count) => count ** 2)

/** Each unit lists the scores that it got, so a missing rating is simply absent. */
export function krippendorffAlpha(units: readonly (readonly number[])[], level: Level): Defined {
  const pairable = units.filter((unit) => unit.length > 1)
  if (pairable.length === 0) return { value: null, reason: 'no item has been scored by two annotators' }
  if (allEqual(pairable.flat())) return { value: null, reason: 'the scores of shared items are all the same' }
  const scored = level === 'ordinal' ? toMidRanks(pairable) : pairable
  const disagreement = (values: readonly number[]): number =>
    (level === 'nominal' ? unlikePairs(values) : values.length * scatter(values)) / (values.length - 1)
  return { value: 1 - sum(scored, disagreement) / disagreement(scored.flat()) }
}

/** Cohen's kappa between two annotators' scores of the same items, weighted by the squared difference unless nominal. */
export function weightedKappa(
  first: readonly number[],
  second: readonly number[],
  level: Level = 'interval',
): Defined {
  if (first.length < 2) return { value: null, reason: 'they share fewer than two items' }
  if (first[0] === second[0] && allEqual(first) && allEqual(second))
    return { value: null, reason: 'both gave one and the same score throughout' }
  if (level === 'nominal') {
    const counts = countsOf(second)
    const byChance = first.length - sum(first, (value) => counts.get(value) ?? 0) / first.length
    return { value: 1 - first.filter((value, index) => value !== second[index]).length / byChance }
  }
  let observed = 0
  for (let index = 0; index < first.length; index++) observed += (first[index]! - second[index]!) ** 2
  const expected = scatter(first) + scatter(second) + first.length * (mean(first) - mean(second)) ** 2
  return { value: 1 - observed / expected }
}

/** Pearson's correlation, or null where either side does not vary. */
export function correlation(first: readonly number[], second: readonly number[]): number | null {
  if (allEqual(first) || allEqual(second)) return null
  const [one, other] = [mean(first), mean(second)]
  const joint = sum(first.keys(), (index) => (first[index]! - one) * (second[index]! - other))
  return joint / Math.sqrt(scatter(first) * scatter(second))
}
