import { phraseKey } from '../base/words.ts'
import type { OutputFacts } from './scoring.ts'

const MAX_EXAMPLES = 5

export interface DroppedTerm {
  term: string
  /** How often the inputs have it, and how often the outputs lack it. */
  given: number
  dropped: number
  /** The ids of the first few rows that lack it. */
  examples: string[]
}

/** Every term that a system dropped, the most often first. Spellings that differ only in case are one term. */
export function droppedTerms(outputs: readonly OutputFacts[], ids: readonly string[]): DroppedTerm[] {
  const entries = new Map<string, DroppedTerm>()
  const entryOf = (term: string): DroppedTerm => {
    const key = phraseKey(term)
    if (!entries.has(key)) entries.set(key, { term, given: 0, dropped: 0, examples: [] })
    return entries.get(key)!
  }
  for (const { row, terms } of outputs) {
    for (const term of terms?.given ?? []) entryOf(term).given++
    for (const entry of terms?.dropped.map(entryOf) ?? []) {
      entry.dropped++
      if (entry.examples.length < MAX_EXAMPLES && !entry.examples.includes(ids[row]!))
        entry.examples.push(ids[row]!)
    }
  }
  return [...entries.values()]
    .filter(({ dropped }) => dropped > 0)
    .sort((one, other) => other.dropped - one.dropped)
}
