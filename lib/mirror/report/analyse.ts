import { byCodeUnit, groupBy } from '../../base/collections.ts'
import { type Interval, intervalOf } from '../../metrics/bootstrap.ts'
import type { HistoryEntry } from '../describe.ts'
import type { Design, Rule } from '../design.ts'
import type { Languages } from '../item.ts'
import type { Audit } from './audit.ts'
import { type Gap, isPaired, measureGap, type Observation } from './gap.ts'
import type { TranslationSummary } from './translation.ts'
import { type Trend, trendOf } from './trend.ts'
import { compareGaps, type GapComparison, explainVerdict, type StudyVerdict, verdictOf } from './verdict.ts'

export const REPORT_FORMAT = 1

export interface Suite {
  name: string
  isMirror: boolean
  /** Such as "professionally translated". */
  kind: string
}

export interface ModelReport {
  model: string
  /** The raw gap on all the mirror items, as a fraction, and its 95% interval. */
  gap: number | null
  interval: Interval
  verdict: StudyVerdict | null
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
}

/** Every statistic of one model. The order of the observations makes no difference. */
export function analyseModel(
  model: string,
  observations: readonly Observation[],
  { suites, languages, rule }: Plan,
): ModelReport {
  const sorted = observations.toSorted((a, b) => byCodeUnit(a.suite, b.suite) || byCodeUnit(a.item, b.item))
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
  const verdict = verdictOf(mirror, comparison)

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
    explanation: verdict ? explainVerdict(verdict, languages) : lacking,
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
