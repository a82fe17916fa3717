import { groupBy } from '../base/collections.ts'
import { krippendorffAlpha, type Level } from '../metrics/agreement.ts'
import { bootstrapMeans, type Estimate, type Totals } from '../metrics/bootstrap.ts'
import { RESAMPLES } from '../metrics/ranking.ts'
import { unitsOf } from '../metrics/units.ts'
import {
  type Disputed,
  type Kappa,
  MAX_ANNOTATORS_PAIRED,
  mostDisputed,
  pairwiseKappa,
} from './comparisons.ts'
import { type Bin, distributionOf } from './distribution.ts'
import type { Breakdowns } from './questions/question.ts'
import { QUESTIONS } from './questions/questions.ts'
import type { QuestionKind, Scale } from './scales.ts'
import { byName, type HumanScore, type ScoredItem, scoredItems } from './scores.ts'
import { type Basis, formatSignature } from './signature.ts'
import { MAX_SYSTEMS_RANKED, rankRated, rowsOf, type SystemRanking } from './system-ranking.ts'

const NO_ORDER = 'choices have no order'

export interface GroupMean extends Estimate {
  name: string
  items: number
  ratings: number
}

export interface RatingsReport extends SystemRanking, Breakdowns {
  signature: string
  level: Level
  kind?: QuestionKind
  /** What the score is called. */
  measure: string
  lowerIsBetter: boolean
  /** Translations with at least one score. */
  items: number
  /** Scores. An answer of "cannot judge" is none. */
  ratings: number
  annotators: number
  /** The names of those whose answers were not counted. */
  leftOut: string[]
  /** Answers without a score. */
  unscored: number
  /** The mean of the items' means, so that an item weighs the same however many scored it. */
  mean: number | null
  interval: { low: number; high: number } | null
  alpha: number | null
  /** For each statistic that is null or empty, the reason. */
  undefined: Partial<Record<'mean' | 'interval' | 'alpha' | 'kappa' | 'ranking' | 'differences', string>>
  distribution: Bin[]
  byStratum: GroupMean[]
  bySystem: GroupMean[]
  byAnnotator: GroupMean[]
  kappa: Kappa[]
  disputed: Disputed[]
}

/** Numbers each row by what is resampled: its document, its run or itself, as in the ranking. */
function unitsByRow(items: readonly ScoredItem[]): Map<string, number> {
  const rows = rowsOf(items)
  const { members } = unitsOf([...rows.keys()], (row) => rows[row]![0]!.document)
  return new Map(members.flatMap((own, unit) => own.map((row) => [rows[row]![0]!.item, unit] as const)))
}

function totalsOf(means: readonly Pick<ScoredItem, 'item' | 'mean'>[], units: Map<string, number>): Totals {
  const groups = [...groupBy(means, ({ item }) => units.get(item)).values()]
  return {
    totals: Float64Array.from(groups, (own) => own.reduce((total, { mean }) => total + mean, 0)),
    counts: groups.length < means.length ? Float64Array.from(groups, ({ length }) => length) : undefined,
  }
}

/** A translation's mean, or one person's score of it, in a named group. */
interface Member extends Pick<ScoredItem, 'item' | 'mean'> {
  name?: string
  ratings: number
}

function meansBy(members: readonly Member[], units: Map<string, number>, seed: number): GroupMean[] {
  if (!members.some(({ name }) => name)) return []
  const groups = [...groupBy(members, ({ name }) => name || '(none)')].sort(([a], [b]) => byName(a, b))
  const totals = groups.map(([, own]) => totalsOf(own, units))
  return bootstrapMeans(totals, { seed, resamples: RESAMPLES }).map((estimate, index) => {
    const [name, own] = groups[index]!
    return {
      name,
      items: own.length,
      ratings: own.reduce((total, { ratings }) => total + ratings, 0),
      ...estimate,
    }
  })
}

function whyUnranked(items: readonly ScoredItem[], level: Level): string | undefined {
  const pairs = [...groupBy(items, ({ pair }) => pair).values()]
  if (level === 'nominal') return NO_ORDER
  if (!items.some(({ system }) => system)) return 'no system has been scored'
  if (pairs.some((own) => new Set(own.map(({ system }) => system)).size > MAX_SYSTEMS_RANKED))
    return `there are more than ${MAX_SYSTEMS_RANKED} systems`
  return undefined
}

/** Of a table made elsewhere, the scale may be unknown but for whether it is a `penalty`. */
export function buildReport(
  scores: readonly HumanScore[],
  unscored: number,
  basis: Basis,
  scale?: Scale,
  penalty = scale?.penalty,
): RatingsReport {
  const { seed, level } = basis
  const items = scoredItems(scores)
  const ordered = level === 'nominal' ? [] : items
  const units = unitsByRow(ordered)
  const { value, low, high } = bootstrapMeans([totalsOf(ordered, units)], { seed, resamples: RESAMPLES })[0]!
  const by = (nameOf: (item: ScoredItem) => string | undefined): GroupMean[] =>
    meansBy(
      ordered.map((item) => ({
        name: nameOf(item),
        item: item.item,
        mean: item.mean,
        ratings: item.scores.length,
      })),
      units,
      seed,
    )
  const given = ordered.flatMap((item) => item.scores)
  const values = items.map((item) => item.scores.map(({ score }) => score))
  const alpha = krippendorffAlpha(values, level)
  const kappa = pairwiseKappa(scores, level)
  const annotators = new Set(scores.map(({ annotator }) => annotator)).size
  const unranked = whyUnranked(items, level)
  const ranked = rankRated(unranked ? [] : items, seed, penalty !== undefined)

  const reasons: RatingsReport['undefined'] = {}
  if (ordered.length === 0) reasons.mean = items.length > 0 ? NO_ORDER : 'nothing has been scored'
  if (low === null)
    reasons.interval =
      level === 'nominal' ? NO_ORDER : 'fewer than two rows, or runs of a document, have been scored'
  if (alpha.reason) reasons.alpha = alpha.reason
  if (kappa.length === 0) {
    reasons.kappa =
      annotators > MAX_ANNOTATORS_PAIRED
        ? `there are more than ${MAX_ANNOTATORS_PAIRED} annotators`
        : 'no two annotators have scores for the same item'
  }
  if (unranked) reasons.ranking = unranked
  if (ranked.differences.length === 0)
    reasons.differences = unranked ?? 'no two systems have scores for the same item'
  return {
    signature: formatSignature(basis),
    level,
    kind: scale?.kind,
    measure: penalty ?? 'Mean',
    lowerIsBetter: penalty !== undefined,
    items: items.length,
    ratings: scores.length,
    annotators,
    leftOut: [],
    unscored,
    mean: ordered.length > 0 ? value : null,
    interval: low === null || high === null ? null : { low, high },
    alpha: alpha.value,
    undefined: reasons,
    ...ranked,
    ...(scale && QUESTIONS[scale.kind].breakDown?.(items, scale)),
    distribution: distributionOf(values.flat(), scale),
    byStratum: by(({ stratum }) => stratum),
    bySystem: by(({ pair, system }) => (pair && system ? `${system} (${pair})` : system)),
    byAnnotator: meansBy(
      given.map(({ annotator, item, score }) => ({ name: annotator, item, mean: score, ratings: 1 })),
      units,
      seed,
    ),
    kappa,
    disputed: mostDisputed(items, level),
  }
}
