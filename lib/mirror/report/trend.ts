import { groupBy } from '../../base/collections.ts'
import { type Estimate, mean, quantile } from '../../metrics/bootstrap.ts'
import { isPaired, measureGap, type Observation, type Paired } from './gap.ts'
import { resampleMeans } from './resample.ts'

/** How the gap varies with a measure of the translation's quality. */
export interface Trend {
  items: number
  /** The change in the gap for each point of quality. Null if the quality does not vary. */
  slope: Estimate | null
  groups: { label: string; items: number; quality: number; gap: Estimate }[]
}

type Quality = 'chrf' | 'adequacy'

/** Items of equal chrF stay together, so the thirds can be uneven. */
function thirdsOf(values: readonly number[]): (value: number) => string {
  const sorted = Float64Array.from(values).sort()
  const [lower, upper] = [quantile(sorted, 1 / 3), quantile(sorted, 2 / 3)]
  return (value) => (value >= upper ? 'Highest third' : value > lower ? 'Middle third' : 'Lowest third')
}

/** By least squares, from the means of x, y, x² and xy. NaN if x varies by no more than rounding. */
function slopeOf([x, y, xx, xy]: number[]): number {
  const variance = xx! - x! * x!
  return variance > 1e-8 ? (xy! - x! * y!) / variance : NaN
}

export function trendOf(
  observations: readonly Observation[],
  quality: Quality,
  seed: number,
): Trend | undefined {
  const qualityOf = (row: Paired): number => row[quality]!
  const rows = observations.filter(isPaired).filter((row) => row[quality] !== undefined)
  if (rows.length === 0) return undefined
  const moments = (row: Paired): number[] => {
    const [x, y] = [qualityOf(row), row.pivot - row.native]
    return [x, y, x * x, x * y]
  }
  const { estimate } = resampleMeans(rows, moments, seed)(slopeOf)
  const labelOf =
    quality === 'chrf' ? thirdsOf(rows.map(qualityOf)) : (rating: number) => `Rated ${Math.round(rating)}`
  const groups = [...groupBy(rows, (row) => labelOf(qualityOf(row)))].map(([label, members]) => ({
    label,
    items: members.length,
    quality: mean(members.map(qualityOf)),
    gap: measureGap(members, seed)!.gap.gap,
  }))
  return {
    items: rows.length,
    slope: Number.isFinite(estimate.value) ? estimate : null,
    groups: groups.sort((a, b) => a.quality - b.quality),
  }
}
