import type { ChrfCounts } from '../metrics/chrf.ts'

/** A chain is cut into this many parts to show how quality goes with position. */
export const PARTS = 10

/** What can be wrong with an output, and what to call it. */
export const FLAGS = {
  missing: 'No output',
  unaligned: 'Not aligned',
  stopsEarly: 'Stops early',
  repeats: 'Repeats itself',
}

export type Flag = keyof typeof FLAGS

export const FLAG_NAMES = Object.keys(FLAGS) as Flag[]

/** What is measured of one output. A missing one is measured as an empty text. */
export interface OutputScore {
  id: string
  counts: ChrfCounts
  flags: Flag[]
  /** The counts of each part of a chain, end to end. Empty unless its lines are aligned. */
  parts: number[]
  /** The terms of a chunk's input, and those of them that the output lacks. */
  terms: string[]
  dropped: string[]
}

export interface ScoredOutput extends OutputScore {
  translation: string
}

/** Whether the output can be set beside its source, line by line in the case of a chain. */
export function isPairable({ flags }: OutputScore): boolean {
  return !flags.includes('missing') && !flags.includes('unaligned')
}
