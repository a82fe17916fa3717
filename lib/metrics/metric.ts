import { sum } from '../base/collections.ts'

/** One row's references, and each system's translation of it. */
export interface Segment {
  references: readonly string[]
  outputs: readonly string[]
  language: string
}

/** Turns counts into a score. A corpus is scored from its rows' summed counts, never from the mean of their scores. */
export interface Scorer {
  /** How many counts a row has. */
  width: number
  /** Scores the `width` counts that begin at `at`. */
  score(counts: Float64Array, at?: number): number
  /** For one row alone, where that needs another rule. */
  scoreRow?(counts: Float64Array, at?: number): number
  lowerIsBetter?: boolean
}

export interface NamedScorer extends Scorer {
  /** As the JSON and the options spell it. */
  key: string
  label: string
  /** From 0 to 1, and shown as a percentage. */
  isShare?: boolean
}

/** A score that is computed from the texts. */
export interface Metric extends NamedScorer {
  /** The counts of each output, end to end. */
  count(segment: Segment): number[]
  /** As sacreBLEU spells it. */
  signature(references: number, language: string): string
}

/** For scores that are averaged, as ratings and COMET's are. A row's counts are its score and 1. */
export const MEAN: Scorer = { width: 2, score: (counts, at = 0) => counts[at]! / counts[at + 1]! }

export function scoreOfRow(scorer: Scorer, counts: Float64Array, row: number): number {
  return (scorer.scoreRow ?? scorer.score)(counts, row * scorer.width)
}

/** The corpus score of some rows, of counts that stand end to end. */
export function scoreOfRows({ width, score }: Scorer, counts: Float64Array, rows: Iterable<number>): number {
  const total = new Float64Array(width)
  for (const row of rows) {
    for (let index = 0; index < width; index++) total[index]! += counts[row * width + index]!
  }
  return score(total)
}

/** For each metric, the counts of every output of every segment, end to end. */
export function countAll(metrics: readonly Metric[], segments: readonly Segment[]): Int32Array[] {
  const outputs = sum(segments, (segment) => segment.outputs.length)
  const counts = metrics.map(({ width }) => new Int32Array(outputs * width))
  let done = 0
  for (const segment of segments) {
    for (const [index, { count, width }] of metrics.entries())
      counts[index]!.set(count(segment), done * width)
    done += segment.outputs.length
  }
  return counts
}

/** One output's score. */
export function scoreText(
  metric: Metric,
  output: string,
  references: readonly string[],
  language = '',
): number {
  return scoreOfRow(metric, Float64Array.from(metric.count({ references, outputs: [output], language })), 0)
}
