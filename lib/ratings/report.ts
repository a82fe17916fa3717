import { groupBy, sum } from '../base/collections.ts'
import { krippendorffAlpha, type Level } from '../metrics/agreement.ts'
import { bootstrapMeans, type BootstrapOptions, type Estimate, type Totals } from '../metrics/bootstrap.ts'
import {
  byName,
  type Difference,
  type Disputed,
  type Kappa,
  MAX_ANNOTATORS_PAIRED,
  MAX_SYSTEMS_PAIRED,
  mostDisputed,
  pairedDifferences,
  pairwiseKappa,
} from './comparisons.ts'
import { type Bin, distributionOf } from './distribution.ts'
import { type HumanScore, type ScoredItem, scoredItems } from './scores.ts'
import { type Basis, formatSignature } from './signature.ts'

const RESAMPLES = 1000

export interface GroupMean extends Estimate {
  name: string
  items: number
  ratings: number
}

export interface RatingsReport {
  signature: string
  level: Level
  /** Translations with at least one score. */
  items: number
  /** Scores. An answer of "cannot judge" is none. */
  ratings: number
  annotators: number
  /** Answers without a score. */
  unscored: number
  /** The mean of the items' means, so that an item weighs the same however many scored it. */
  mean: number | null
  interval: { low: number; high: number } | null
  alpha: number | null
  /** For each statistic that is null or empty, the reason. */
  undefined: Partial<Record<'mean' | 'interval' | 'alpha' | 'kappa' | 'differences', string>>
  distribution: Bin[]
  byStratum: GroupMean[]
  bySystem: GroupMean[]
  byAnnotator: GroupMean[]
  differences: Difference[]
  kappa: Kappa[]
  disputed: Disputed[]
}

/** Rows are what was drawn, so the translations of one row are resampled together. */
function totalsByRow(items: readonly ScoredItem[]): Totals {
  const rows = [...groupBy(items, ({ item }) => item).values()]
  return {
    totals: Float64Array.from(rows, (translations) => sum(translations, ({ mean }) => mean)),
    counts: rows.length < items.length ? Float64Array.from(rows, ({ length }) => length) : undefined,
  }
}

function meansBy(
  scores: readonly HumanScore[],
  column: 'stratum' | 'system' | 'annotator',
  options: BootstrapOptions,
): GroupMean[] {
  if (!scores.some((score) => score[column])) return []
  const groups = [...groupBy(scores, (score) => score[column] || '(none)')]
    .sort(([a], [b]) => byName(a, b))
    .map(([name, given]) => {
      const items = scoredItems(given)
      return { size: { name, items: items.length, ratings: given.length }, ...totalsByRow(items) }
    })
  return bootstrapMeans(groups, options).map((estimate, index) => ({ ...groups[index]!.size, ...estimate }))
}

function whyNoPairs(groups: number, limit: number, noun: string): string {
  return groups > limit
    ? `there are more than ${limit} ${noun}`
    : `no two ${noun} have scores for the same item`
}

export function buildReport(scores: readonly HumanScore[], unscored: number, basis: Basis): RatingsReport {
  const options = { seed: basis.seed, resamples: RESAMPLES }
  const items = scoredItems(scores)
  const { value, low, high } = bootstrapMeans([totalsByRow(items)], options)[0]!
  const units = items.map((item) => item.scores.map(({ score }) => score))
  const alpha = krippendorffAlpha(units, basis.level)
  const bySystem = meansBy(scores, 'system', options)
  const byAnnotator = meansBy(scores, 'annotator', options)
  const differences = pairedDifferences(items, options)
  const kappa = pairwiseKappa(scores)

  const reasons: RatingsReport['undefined'] = {}
  if (items.length === 0) reasons.mean = 'nothing has been scored'
  if (low === null) reasons.interval = 'fewer than two rows have been scored'
  if (alpha.reason) reasons.alpha = alpha.reason
  if (kappa.length === 0) reasons.kappa = whyNoPairs(byAnnotator.length, MAX_ANNOTATORS_PAIRED, 'annotators')
  if (differences.length === 0)
    reasons.differences = whyNoPairs(bySystem.length, MAX_SYSTEMS_PAIRED, 'systems')
  return {
    signature: formatSignature(basis),
    level: basis.level,
    items: items.length,
    ratings: scores.length,
    annotators: byAnnotator.length,
    unscored,
    mean: items.length > 0 ? value : null,
    interval: low === null || high === null ? null : { low, high },
    alpha: alpha.value,
    undefined: reasons,
    distribution: distributionOf(units.flat(), basis.scale),
    byStratum: meansBy(scores, 'stratum', options),
    bySystem,
    byAnnotator,
    differences,
    kappa,
    disputed: mostDisputed(items),
  }
}
