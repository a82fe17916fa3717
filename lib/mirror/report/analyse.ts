import { groupBy } from '../../base/collections.ts'
import { type Interval, intervalOf } from '../../metrics/bootstrap.ts'
import type { HistoryEntry } from '../describe.ts'
import type { Design, Rule } from '../design.ts'
import type { Languages } from '../item.ts'
import type { Audit } from './audit.ts'
import type { ModelComparison } from './compare.ts'
import { type Gap, inOrder, isPaired, measureGap, type Observation, type Suite } from './gap.ts'
import type { TranslationSummary } from './translation.ts'
import { type Trend, trendOf } from './trend.ts'
import { compareGaps, type GapComparison, explainVerdict, type StudyVerdict, verdictOf } from './verdict.ts'

export const REPORT_FORMAT = 1

export interface ModelReport {
  model: string
  /** The raw gap on all the mirror items, as a fraction, and its 95% interval. */
  gap: number | null
  interval: Interval
  verdict: StudyVerdict | null
  /** Scores are still to come, so there is no verdict, and the figures may change. */
  unfinished: boolean
  explanation: string
  /** Items without a score in both languages. They are in no figure. */
  missing: number
  pooled?: Gap
  suites: (Suite & Gap)[]
  comparison?: GapComparison
  byChrf?: Trend
  byAdequacy?: Trend
  audit: Audit[]
  /** What ran the model. */
  runners: string[]
}

export interface RatingSummary {
  campaign: string
  drawn: number
  rated: number
  annotators: number
  mean: number | null
  interval: { low: number; high: number } | null
  alpha: number | null
}

export interface MirrorReport {
  format: typeof REPORT_FORMAT
  title: string
  /** Null for scores made elsewhere. */
  design: Design | null
  committed: boolean
  /** The commitment, and then each amendment. */
  history: HistoryEntry[]
  languages: Languages
  rule: Rule
  models: ModelReport[]
  comparisons: ModelComparison[]
  /** What was accepted as missing, or replaced, with its date. */
  decisions: string[]
  translation?: TranslationSummary
  ratings?: RatingSummary
  notes: string[]
  signature: string
}

export const hasResults = ({ models }: MirrorReport): boolean =>
  models.some(({ suites }) => suites.length > 0)

interface Plan {
  suites: readonly Suite[]
  languages: Languages
  rule: Rule
  /** What is still to be done before a verdict, if anything is. */
  awaited?: string
}

/** Every statistic of one model. */
export function analyseModel(
  model: string,
  observations: readonly Observation[],
  { suites, languages, rule, awaited }: Plan,
): ModelReport {
  const sorted = inOrder(observations)
  const bySuite = groupBy(sorted, ({ suite }) => suite)
  const referenceSeed = (rule.seed + 1) % 2 ** 32
  const measured = suites.flatMap((suite) => {
    const result = measureGap(bySuite.get(suite.name) ?? [], suite.isMirror ? rule.seed : referenceSeed)
    return result ? [{ suite, ...result }] : []
  })
  const mirrorNames = new Set(suites.filter(({ isMirror }) => isMirror).map(({ name }) => name))
  const mirrorRows = sorted.filter(({ suite }) => mirrorNames.has(suite))
  const mirror =
    mirrorNames.size > 1 ? measureGap(mirrorRows, rule.seed) : measured.find(({ suite }) => suite.isMirror)
  const original = measured.find(({ suite }) => suite.name === rule.original)
  const comparison = mirror && original && compareGaps(mirror, original, rule)
  const verdict = awaited ? null : verdictOf(mirror, comparison)

  const lacking = !mirror
    ? 'No mirror item has a score in both languages.'
    : rule.original
      ? `The original suite, ${rule.original}, has no scores.`
      : 'No reference suite is named as the original gap.'
  return {
    model,
    gap: mirror?.gap.gap.value ?? null,
    interval: intervalOf(mirror?.gap.gap),
    verdict,
    unfinished: awaited !== undefined,
    explanation: verdict ? explainVerdict(verdict, languages) : (awaited ?? lacking),
    missing: observations.filter((row) => !isPaired(row)).length,
    pooled: mirror?.gap,
    suites: measured.map(({ suite, gap }) => ({ ...suite, ...gap })),
    comparison,
    byChrf: trendOf(mirrorRows, 'chrf', rule.seed),
    byAdequacy: trendOf(mirrorRows, 'adequacy', rule.seed),
    audit: [],
    runners: [],
  }
}
