import type { Manifest } from './manifest.ts'

export interface Tier {
  name: string
  /** In English words, like the ceiling. */
  floor: number
  ceiling: number
  /** How many places of the cycle the tier takes, which is also its share after balancing. */
  slots: number
}

export const PUBLISHED_TIERS: readonly Tier[] = [
  { name: 'easy', floor: 2000, ceiling: 4000, slots: 10 },
  { name: 'medium', floor: 4000, ceiling: 8000, slots: 7 },
  { name: 'hard', floor: 8000, ceiling: 15000, slots: 3 },
]

export function isInRange({ floor, ceiling }: Tier, words: number): boolean {
  return words >= floor && words <= ceiling
}

/** An imported table does not state its tiers, and is taken to follow the published ones. */
export function tiersOf(manifest: Pick<Manifest, 'options'>): readonly Tier[] {
  return (manifest.options.tiers as Tier[] | undefined) ?? PUBLISHED_TIERS
}
