import type { Scale } from './scales.ts'

export interface Bin {
  label: string
  count: number
}

const BINS = 10

function roundRange(scores: readonly number[]): { min: number; max: number } {
  const lowest = scores.reduce((a, b) => Math.min(a, b))
  const highest = scores.reduce((a, b) => Math.max(a, b))
  const step = highest - lowest > BINS ? BINS : 1
  return { min: Math.floor(lowest / step) * step, max: Math.ceil(highest / step) * step }
}

/** A bin for each whole score on a short scale, and otherwise ten, of which only the last holds its upper end. */
export function distributionOf(scores: readonly number[], scale?: Scale): Bin[] {
  if (scores.length === 0 && !scale?.range) return []
  const { min, max } = scale?.range ?? roundRange(scores)
  const names = scale?.level === 'nominal' ? scale.anchors : undefined
  const isShort = (names || max - min <= BINS) && scores.every(Number.isInteger)
  const edge = (index: number): number => Number((min + (index * (max - min)) / BINS).toFixed(1))
  const bins = Array.from({ length: isShort ? max - min + 1 : BINS }, (_, index) => ({
    label: isShort ? (names?.[index]?.label ?? String(min + index)) : `${edge(index)}–${edge(index + 1)}`,
    count: 0,
  }))
  for (const score of scores) {
    const index = isShort ? score - min : Math.floor(((score - min) * BINS) / (max - min))
    bins[Math.min(index, bins.length - 1)]!.count++
  }
  return bins
}
