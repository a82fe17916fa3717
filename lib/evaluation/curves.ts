import { seededDraw, shuffled } from '../base/random.ts'
import { BLEU, referenceLength } from '../metrics/bleu.ts'
import { mean } from '../metrics/bootstrap.ts'
import { CHRF } from '../metrics/chrf.ts'
import { scoreOfRow, scoreOfRows } from '../metrics/metric.ts'
import { type Comparison, pairable, type ScoredMetric } from './comparison.ts'
import { type Grouping, valuesAt } from './groups.ts'

/** Rows are cut by length into this many bands at most, in each group or else in all, of at least so many rows. */
const BANDS_IN_GROUP = 4
const BANDS = 8
const MIN_IN_BAND = 5

/** More dots than this show nothing more. */
const MAX_DOTTED_ROWS = 500
const MAX_DOTS = 2000

/** `value` is the score that ranks. */
export interface LengthPoint {
  system: string
  words: number
  chrf: number
  value: number
}

export interface ByLength {
  /** What `words` counts. */
  label: string
  /** Corpus scores in bands of length, each at its rows' mean length. */
  bands: (LengthPoint & { rows: number; from: number; to: number })[]
  /** Single rows: a seeded sample where there are many. */
  rows: (LengthPoint & { id: string })[]
}

export interface ByPosition {
  /** The systems that ever keep their lines. */
  systems: string[]
  /** For each group, how many rows are aligned in all of those. */
  rows: Record<string, number>
  /** `part` counts from 1. */
  points: { system: string; tier: string; part: number; chrf: number }[]
}

export const metricKeyed = ({ metrics }: Comparison, { key }: { key: string }): ScoredMetric =>
  metrics.find((metric) => metric.key === key)!

async function lengthsOf(comparison: Comparison): Promise<number[]> {
  const { length } = comparison.set.hooks
  if (length) return (await valuesAt(comparison, length.column)).map(Number)
  const { counts } = metricKeyed(comparison, BLEU).entrants[0]!
  return comparison.rows.map((_, row) => referenceLength(counts, row))
}

/** About equal in size. Rows of one length stay together. */
function bandsOf(rows: readonly number[], lengths: readonly number[], limit: number): number[][] {
  const size = rows.length / (Math.min(limit, Math.floor(rows.length / MIN_IN_BAND)) || 1)
  const bands: number[][] = []
  for (const [index, row] of rows.toSorted((one, other) => lengths[one]! - lengths[other]!).entries()) {
    const band = bands.at(-1)
    if (band && (index < Math.round(bands.length * size) || lengths[band.at(-1)!] === lengths[row]))
      band.push(row)
    else bands.push([row])
  }
  return bands
}

export async function byLength(comparison: Comparison, grouping?: Grouping): Promise<ByLength> {
  const { set, rows, metric, options } = comparison
  const lengths = await lengthsOf(comparison)
  const chrf = metricKeyed(comparison, CHRF)
  const pointsOf = (
    words: number,
    score: (scorer: ScoredMetric, counts: Float64Array) => number,
  ): LengthPoint[] =>
    metric.entrants
      .map(({ system, counts }, index) => ({
        system,
        words,
        chrf: score(chrf, chrf.entrants[index]!.counts),
        value: score(metric, counts),
      }))
      .filter(({ value }) => !Number.isNaN(value))
  const all = [...rows.keys()]
  const bands = grouping
    ? [...grouping.groups.values()].flatMap((own) => bandsOf(own, lengths, BANDS_IN_GROUP))
    : bandsOf(all, lengths, BANDS)
  const dotted = Math.min(MAX_DOTTED_ROWS, Math.ceil(MAX_DOTS / metric.entrants.length))
  return {
    label: set.hooks.length?.label ?? 'Tokens in the reference',
    bands: bands
      .flatMap((band) => {
        const words = band.map((row) => lengths[row]!)
        const points = pointsOf(Math.round(mean(words)), (scorer, counts) =>
          scoreOfRows(scorer, counts, band),
        )
        return points.map((point) => ({ ...point, rows: band.length, from: words[0]!, to: words.at(-1)! }))
      })
      .sort((one, other) => one.words - other.words),
    rows: shuffled(all, seededDraw(options.seed))
      .slice(0, dotted)
      .flatMap((row) =>
        pointsOf(lengths[row]!, (scorer, counts) => scoreOfRow(scorer, counts, row)).map((point) => ({
          id: set.ids[rows[row]!]!,
          ...point,
        })),
      ),
  }
}

/** chrF in each part of the rows that the kind cuts into parts. */
export function byPosition(comparison: Comparison, { groups }: Grouping): ByPosition {
  const kept = pairable(comparison)
  const aligned = new Set(kept.rows)
  const nameOf = (system: number): string => comparison.systems[system]!.name
  const result: ByPosition = { systems: kept.systems.map(nameOf), rows: {}, points: [] }
  for (const [tier, all] of groups) {
    const rows = all.filter((row) => aligned.has(row))
    if (rows.length === 0) continue
    result.rows[tier] = rows.length
    for (const system of kept.systems) {
      const parts = rows.map((row) => comparison.outputs[system]![row]!.parts!)
      const total = new Float64Array(parts[0]!.length)
      for (const counts of parts) counts.forEach((count, index) => (total[index]! += count))
      for (let at = 0; at < total.length; at += CHRF.width) {
        // Rows of only a few lines leave some parts without any.
        if (!total.subarray(at, at + CHRF.width).some(Boolean)) continue
        result.points.push({
          system: nameOf(system),
          tier,
          part: at / CHRF.width + 1,
          chrf: CHRF.score(total, at),
        })
      }
    }
  }
  return result
}
