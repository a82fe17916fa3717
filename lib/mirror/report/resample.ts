import { randomBinomial } from 'd3-random'
import { groupBy, sum } from '../../base/collections.ts'
import { seededDraw } from '../../base/random.ts'
import { type Estimate, estimateOf, replicates } from '../../metrics/bootstrap.ts'

const RESAMPLES = 2000
/** One binomial draw costs about as much as drawing this many clusters. */
const CLUSTERS_PER_BINOMIAL = 20

/** A cluster's sum of each value, and then its number of rows. */
type Totals = number[]

/** Estimates anything that is made from the means of the values. */
export type OverMeans = (statistic: (means: number[]) => number) => {
  estimate: Estimate
  resampled: number[]
}

function meansOf(clusters: readonly Totals[], weights?: readonly number[]): number[] {
  const sums = new Float64Array(clusters[0]!.length)
  for (let index = 0; index < clusters.length; index++) {
    const totals = clusters[index]!
    const weight = weights ? weights[index]! : 1
    for (let value = 0; value < sums.length; value++) sums[value]! += weight * totals[value]!
  }
  return Array.from(sums, (total) => total / sums.at(-1)!)
}

/**
 * Credits take few values, so most clusters are alike. Drawing how many of each kind a resample holds is the same
 * bootstrap, in a time that does not grow with the suite.
 */
function replicatesByKind(kinds: readonly Totals[][], seed: number): number[][] {
  const draw = seededDraw(seed)
  const binomial = randomBinomial.source(() => draw(2 ** 32) / 2 ** 32)
  const [examples, size] = [kinds.map(([first]) => first!), sum(kinds, ({ length }) => length)]
  return Array.from({ length: RESAMPLES }, () => {
    let [toDraw, toChooseFrom] = [size, size]
    const counts = kinds.map(({ length }) => {
      const count = binomial(toDraw, length / toChooseFrom)()
      toDraw -= count
      toChooseFrom -= length
      return count
    })
    return meansOf(examples, counts)
  })
}

/** Bootstraps the means of several values at once. Items on one passage are not independent, so they are drawn together. */
export function resampleMeans<Row extends { suite: string; cluster?: string }>(
  rows: readonly Row[],
  valuesOf: (row: Row) => number[],
  seed: number,
): OverMeans {
  const byPassage = groupBy(rows, (row) => (row.cluster ? `${row.suite}\n${row.cluster}` : row))
  const clusters = [...byPassage.values()].map((members) => {
    const values = members.map(valuesOf)
    return [...values[0]!.map((_, index) => sum(values, (row) => row[index]!)), members.length]
  })
  const kinds = [...groupBy(clusters, String).values()]
  const draws =
    kinds.length * CLUSTERS_PER_BINOMIAL < clusters.length
      ? replicatesByKind(kinds, seed)
      : replicates(clusters, meansOf, { seed, resamples: RESAMPLES })
  const observed = meansOf(clusters)
  return (statistic) => {
    // Rounded, so that thirds which cancel give 0 and not a speck that would count as above zero.
    const settled = (means: number[]): number => Math.round(statistic(means) * 1e12) / 1e12 + 0
    const resampled = draws.map(settled)
    return { estimate: estimateOf(settled(observed), resampled), resampled }
  }
}
