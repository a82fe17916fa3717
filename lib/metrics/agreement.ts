import { groupBy, sum } from '../base/collections.ts'
import { mean } from './bootstrap.ts'

export const LEVELS = ['ordinal', 'interval'] as const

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

/** Each unit lists the scores that it got, so a missing rating is simply absent. */
export function krippendorffAlpha(units: readonly (readonly number[])[], level: Level): Defined {
  const pairable = units.filter((unit) => unit.length > 1)
  if (pairable.length === 0) return { value: null, reason: 'no item has been scored by two annotators' }
  if (allEqual(pairable.flat())) return { value: null, reason: 'the scores of shared items are all the same' }
  const scored = level === 'ordinal' ? toMidRanks(pairable) : pairable
  const disagreement = (values: readonly number[]): number =>
    (values.length * scatter(values)) / (values.length - 1)
  return { value: 1 - sum(scored, disagreement) / disagreement(scored.flat()) }
}

/** Cohen's kappa between two annotators' scores of the same items, weighted by the squared difference. */
export function weightedKappa(first: readonly number[], second: readonly number[]): Defined {
  if (first.length < 2) return { value: null, reason: 'they share fewer than two items' }
  if (first[0] === second[0] && allEqual(first) && allEqual(second))
    return { value: null, reason: 'both gave one and the same score throughout' }
  let observed = 0
  for (let index = 0; index < first.length; index++) observed += (first[index]! - second[index]!) ** 2
  const expected = scatter(first) + scatter(second) + first.length * (mean(first) - mean(second)) ** 2
  return { value: 1 - observed / expected }
}
