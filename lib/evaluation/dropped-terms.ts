import { phraseKey } from '../base/words.ts'
import type { OutputScore } from './score.ts'

const MAX_EXAMPLES = 5

export interface DroppedTerm {
  term: string
  /** How often the inputs have it, and how often the outputs lack it. */
  given: number
  dropped: number
  /** The first few chunks that lack it. */
  chunks: string[]
}

/** The terms that one system left out of one chunk. */
export interface Drop {
  chunk: string
  system: string
  terms: string[]
}

/** Every term that a system dropped, the most often first. Spellings that differ only in case are one term. */
export function droppedTerms(scores: readonly OutputScore[]): DroppedTerm[] {
  const entries = new Map<string, DroppedTerm>()
  const entryOf = (term: string): DroppedTerm => {
    const key = phraseKey(term)
    if (!entries.has(key)) entries.set(key, { term, given: 0, dropped: 0, chunks: [] })
    return entries.get(key)!
  }
  for (const { id, terms, dropped } of scores) {
    for (const term of terms) entryOf(term).given++
    for (const entry of dropped.map(entryOf)) {
      entry.dropped++
      if (entry.chunks.length < MAX_EXAMPLES && !entry.chunks.includes(id)) entry.chunks.push(id)
    }
  }
  return [...entries.values()]
    .filter(({ dropped }) => dropped > 0)
    .sort((one, other) => other.dropped - one.dropped)
}
