import { groupBy } from '../base/collections.ts'
import { mean } from '../metrics/bootstrap.ts'
import { chrfScore, sumChrfCounts } from '../metrics/chrf.ts'
import { drawSample } from '../metrics/sample.ts'
import { type ComparedRow, type Comparison, pairable } from './comparison.ts'
import { PARTS, type OutputScore } from './score.ts'

/** Each tier's chains are cut by length into this many bands at most, of at least so many chains. */
const MAX_BANDS = 4
const MIN_IN_BAND = 5

/** More dots than this show nothing more. */
const MAX_DOTS = 500

export interface LengthPoint {
  system: string
  words: number
  chrf: number
}

export interface ByLength {
  /** Corpus chrF in bands of length, each at its chains' mean length. */
  bands: (LengthPoint & { chains: number })[]
  /** Single chains: a seeded sample where there are many. */
  chains: (LengthPoint & { id: string })[]
}

export interface ByPosition {
  /** The systems that ever keep their lines. */
  systems: string[]
  /** For each tier, the chains that are aligned in all of those. */
  chains: Record<string, number>
  /** `part` is a tenth of the chain, from 1. */
  points: { system: string; tier: string; part: number; chrf: number }[]
}

function bandsOf(rows: readonly ComparedRow[]): ComparedRow[][] {
  const count = Math.min(MAX_BANDS, Math.floor(rows.length / MIN_IN_BAND)) || 1
  const sorted = rows.toSorted((one, other) => one.words - other.words)
  const edge = (band: number): number => Math.round((band * rows.length) / count)
  return Array.from({ length: count }, (_, band) => sorted.slice(edge(band), edge(band + 1)))
}

export function byLength({ systems, rows, seed }: Comparison): ByLength {
  const pointsOf = (band: readonly ComparedRow[]): LengthPoint[] =>
    systems.map(({ name }, index) => ({
      system: name,
      words: Math.round(mean(band.map(({ words }) => words))),
      chrf: chrfScore(sumChrfCounts(band.map(({ scores }) => scores[index]!.counts))),
    }))
  return {
    bands: [...groupBy(rows, ({ group }) => group).values()]
      .flatMap(bandsOf)
      .flatMap((band) => pointsOf(band).map((point) => ({ ...point, chains: band.length })))
      .sort((one, other) => one.words - other.words),
    chains: drawSample(rows, { size: MAX_DOTS, seed, idOf: ({ id }) => id }).flatMap((row) =>
      pointsOf([row]).map((point) => ({ id: row.id, ...point })),
    ),
  }
}

function countsOfPart({ parts, counts: { length } }: OutputScore, part: number): number[] {
  return parts.slice(part * length, (part + 1) * length)
}

export function byPosition(comparison: Comparison): ByPosition {
  const { indices, rows } = pairable(comparison)
  const nameAt = (index: number): string => comparison.systems[index]!.name
  const tiers = [...groupBy(rows, ({ group }) => group)]
  const points: ByPosition['points'] = []
  for (const [tier, chains] of tiers) {
    for (const index of indices) {
      for (let part = 0; part < PARTS; part++) {
        const counts = sumChrfCounts(chains.map(({ scores }) => countsOfPart(scores[index]!, part)))
        // Chains of only a few lines leave some parts without any.
        if (counts.some(Boolean))
          points.push({ system: nameAt(index), tier, part: part + 1, chrf: chrfScore(counts) })
      }
    }
  }
  return {
    systems: indices.map(nameAt),
    chains: Object.fromEntries(tiers.map(([tier, chains]) => [tier, chains.length])),
    points,
  }
}
