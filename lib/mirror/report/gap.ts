import { byCodeUnit, sum } from '../../base/collections.ts'
import type { Estimate } from '../../metrics/bootstrap.ts'
import { signTest } from '../../metrics/sign-test.ts'
import { resampleMeans } from './resample.ts'

export interface Suite {
  name: string
  isMirror: boolean
  /** Such as "professionally translated". */
  kind: string
}

/** One model's credit on one item. A credit that is absent was not measured, and is never taken for zero. */
export interface Observation {
  suite: string
  item: string
  cluster?: string
  options: number
  native?: number
  pivot?: number
  twin?: number
  chrf?: number
  adequacy?: number
}

export type Paired = Observation & { native: number; pivot: number }

/** Accuracy in each language, and the gap: pivot minus native. */
export interface Accuracies {
  native: Estimate
  pivot: Estimate
  gap: Estimate
}

export interface Gap extends Accuracies {
  /** Scored in both languages. */
  items: number
  chance: number
  corrected: Accuracies
  signTest: { pivotBetter: number; nativeBetter: number; p: number }
  /** What putting the translation before the item adds, and that as a share of the gap if there clearly is one. */
  twin?: { items: number; gain: Estimate; recovered: Estimate | null }
}

/** With the chance-corrected gap on each resample, from which gaps of different suites are combined. */
export interface MeasuredGap {
  gap: Gap
  resampled: number[]
}

/** The order in which rows are resampled, so that the order in which they came makes no difference. */
export const inOrder = (observations: readonly Observation[]): Observation[] =>
  observations.toSorted((a, b) => byCodeUnit(a.suite, b.suite) || byCodeUnit(a.item, b.item))

export const isPaired = (row: Observation): row is Paired =>
  row.native !== undefined && row.pivot !== undefined
export const isAboveZero = ({ low }: Estimate): boolean => low !== null && low > 0
export const isBelowZero = ({ high }: Estimate): boolean => high !== null && high < 0

const corrected = (credit: number, options: number): number => (credit - 1 / options) / (1 - 1 / options)

function measureTwin(paired: readonly Paired[], seed: number): Gap['twin'] {
  const rows = paired.filter(({ twin }) => twin !== undefined)
  if (rows.length === 0) return undefined
  const over = resampleMeans(rows, ({ native, pivot, twin }) => [twin! - native, pivot - native], seed)
  const hasGap = isAboveZero(over(([, gap]) => gap!).estimate)
  return {
    items: rows.length,
    gain: over(([gain]) => gain!).estimate,
    recovered: hasGap ? over(([gain, gap]) => gain! / gap!).estimate : null,
  }
}

/** Undefined if no item has a score in both languages. */
export function measureGap(observations: readonly Observation[], seed: number): MeasuredGap | undefined {
  const rows = observations.filter(isPaired)
  if (rows.length === 0) return undefined
  const over = resampleMeans(
    rows,
    ({ native, pivot, options }) => [native, pivot, corrected(native, options), corrected(pivot, options)],
    seed,
  )
  const accuracies = (native: number, pivot: number): Accuracies => ({
    native: over((means) => means[native]!).estimate,
    pivot: over((means) => means[pivot]!).estimate,
    gap: over((means) => means[pivot]! - means[native]!).estimate,
  })
  const pivotBetter = rows.filter(({ native, pivot }) => pivot > native).length
  const nativeBetter = rows.filter(({ native, pivot }) => native > pivot).length
  const gap = {
    items: rows.length,
    chance: sum(rows, ({ options }) => 1 / options) / rows.length,
    ...accuracies(0, 1),
    corrected: accuracies(2, 3),
    signTest: { pivotBetter, nativeBetter, p: signTest(pivotBetter, nativeBetter) },
    twin: measureTwin(rows, seed),
  }
  return { gap, resampled: over((means) => means[3]! - means[2]!).resampled }
}
