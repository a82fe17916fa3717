import { groupBy } from '../base/collections.ts'
import { seededDraw } from '../base/random.ts'

/** A statistic with its 95% interval. The bounds are null where the data cannot give one. */
export interface Estimate {
  value: number
  low: number | null
  high: number | null
}

/** An estimate's bounds, as reports give them. */
export type Interval = [low: number, high: number] | null

export function intervalOf({ low = null, high = null }: Partial<Estimate> = {}): Interval {
  return low === null || high === null ? null : [low, high]
}

export interface BootstrapOptions {
  seed?: number
  resamples?: number
}

export function mean(values: readonly number[]): number {
  let total = 0
  for (let index = 0; index < values.length; index++) total += values[index]!
  return total / values.length
}

/** Interpolates between neighbours, as NumPy does by default. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  const index = share * (sorted.length - 1)
  const below = sorted[Math.floor(index)]!
  return below + (sorted[Math.ceil(index)]! - below) * (index % 1)
}

/**
 * A statistic on each resample, or nothing for fewer than two units. A unit is whatever was sampled
 * independently: a score, a pair of scores, a cluster or a segment's counts. `statistic` must not keep its
 * argument, which is reused.
 */
export function replicates<Unit, Value>(
  units: readonly Unit[],
  statistic: (units: readonly Unit[]) => Value,
  { seed = 42, resamples = 2000 }: BootstrapOptions = {},
): Value[] {
  if (units.length < 2) return []
  const draw = seededDraw(seed)
  const resample = [...units]
  return Array.from({ length: resamples }, () => {
    for (let index = 0; index < units.length; index++) resample[index] = units[draw(units.length)]!
    return statistic(resample)
  })
}

/** The percentile interval. Replicates that are not finite are left out. */
export function estimateOf(value: number, replicated: readonly number[]): Estimate {
  const sorted = Float64Array.from(replicated).filter(Number.isFinite).sort()
  if (sorted.length === 0) return { value, low: null, high: null }
  return { value, low: quantile(sorted, 0.025), high: quantile(sorted, 0.975) }
}

export function bootstrap<Unit>(
  units: readonly Unit[],
  statistic: (units: readonly Unit[]) => number,
  options?: BootstrapOptions,
): Estimate {
  return estimateOf(statistic(units), replicates(units, statistic, options))
}

/** For each unit, the sum of its values and their number. Without `counts`, each unit is one value. */
export interface Totals {
  totals: Float64Array
  counts?: Float64Array
}

function sumAt(values: Float64Array, indices: readonly number[]): number {
  let total = 0
  for (let index = 0; index < indices.length; index++) total += values[indices[index]!]!
  return total
}

/** What `bootstrap` gives for each sample's mean. Drawing is most of the work, so samples of one size share it. */
export function bootstrapMeans(samples: readonly Totals[], options?: BootstrapOptions): Estimate[] {
  const estimates = new Map<Totals, Estimate>()
  for (const [length, alike] of groupBy(samples, ({ totals }) => totals.length)) {
    const meansAt = (indices: readonly number[]): number[] =>
      alike.map(({ totals, counts }) => sumAt(totals, indices) / (counts ? sumAt(counts, indices) : length))
    const allIndices = Array.from({ length }, (_, index) => index)
    const replicated = replicates(allIndices, meansAt, options)
    for (const [which, value] of meansAt(allIndices).entries()) {
      estimates.set(
        alike[which]!,
        estimateOf(
          value,
          replicated.map((means) => means[which]!),
        ),
      )
    }
  }
  return samples.map((sample) => estimates.get(sample)!)
}
