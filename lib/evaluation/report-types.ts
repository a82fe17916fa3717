import type { TextColumn } from '../dataset/manifest.ts'
import type { Interval } from '../metrics/bootstrap.ts'
import type { NamedScorer } from '../metrics/metric.ts'
import type { PairTest, RankedSystem } from '../metrics/ranking.ts'
import type { UnitCounts } from '../metrics/units.ts'
import type { Flag } from '../workspace/evaluation-hooks.ts'
import type { Comparison } from './comparison.ts'
import type { ByLength, ByPosition } from './curves.ts'
import type { DroppedTerm } from './dropped-terms.ts'
import type { BreakdownKey } from './groups.ts'
import type { HumanAgreement } from './human-agreement.ts'

/** Each of `scores` also stands here under its own key. Null stands where there are no rows, or no terms. */
export interface Measures {
  rows: number
  chrf: number | null
  chrfpp: number | null
  bleu: number | null
  scores: Record<string, number | null>
  /** chrF's. */
  interval: Interval
  /** From 0 to 1, where the inputs ask for terms. */
  termShare?: number | null
  termInterval?: Interval
}

/** With how many of the outputs have each flag. */
export interface Result extends Measures, Partial<Record<Flag, number>> {
  missing: number
  terms?: number
  carried?: number
}

/** Figures for all the rows, and for each group of each breakdown. */
export type Breakdown<Figures> = Figures & Partial<Record<BreakdownKey, Record<string, Figures>>>

export type SystemReport = Breakdown<Result> & {
  system: string
  origin: string
  /** The ids of the outputs with each flag. */
  flagged: Partial<Record<Flag, string[]>>
  droppedTerms?: DroppedTerm[]
}

/** The first system's figures less the second's. `p` is for the metric that ranks. */
export type Difference = Breakdown<Measures & { p: number | null }> & { first: string; second: string }

export interface MetricReport extends Pick<NamedScorer, 'key' | 'label' | 'lowerIsBetter' | 'isShare'> {
  /** sacreBLEU's, for a metric that it has. */
  signature?: string
  isOutside?: boolean
  ranking: RankedSystem[]
  differences: PairTest[]
}

export interface BreakdownReport {
  key: BreakdownKey
  label: string
  /** By the metric that ranks. */
  groups: { name: string; rows: number; ranking: RankedSystem[] }[]
}

export interface EvaluationReport {
  dataset: string
  /** Null for bare files. */
  kind: string | null
  /** What one row is called. */
  noun: string
  target: TextColumn
  references: string[]
  signature: string
  /** What the figures leave out or take in, in words. */
  notes: string[]
  leftOut: Record<keyof Comparison['leftOut'], number>
  /** The key of the metric that ranks. */
  metric: string
  ranking: RankedSystem[]
  /** What was resampled. */
  units: UnitCounts
  /** The facet that scores are averaged over, with each value's rows. */
  average?: { facet: string; rows: Record<string, number> }
  metrics: MetricReport[]
  breakdowns: BreakdownReport[]
  systems: SystemReport[]
  differences: Difference[]
  byLength: ByLength
  byPosition?: ByPosition
  agreement: HumanAgreement[]
}
