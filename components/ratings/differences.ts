import { diffArrays } from 'diff'
import { wordsOf } from '@/lib/ratings/spans.ts'
import type { Layer } from './marked-text.tsx'

/** Texts further apart than this many words are taken to share none, which bounds the time. */
const MAX_EDITS = 400

/** For each translation of a row, the words that at least half of the others do not have in that place. */
export function differencesAmong(texts: readonly string[]): Layer[][] {
  const words = texts.map(wordsOf)
  const spelt = words.map((own) => own.map(({ text }) => text))
  const shared = words.map(({ length }) => new Uint16Array(length))
  for (const one of texts.keys()) {
    for (let other = one + 1; other < texts.length; other++) {
      let [here, there] = [0, 0]
      for (const { added, removed, count } of diffArrays(spelt[one]!, spelt[other]!, {
        maxEditLength: MAX_EDITS,
      }) ?? []) {
        for (let step = 0; step < count && !added && !removed; step++) {
          shared[one]![here + step]!++
          shared[other]![there + step]!++
        }
        if (!added) here += count
        if (!removed) there += count
      }
    }
  }
  return words.map((own, text) =>
    own
      .filter((_, word) => texts.length > 1 && 2 * shared[text]![word]! < texts.length)
      .map(({ start, end }) => ({ start, end, className: 'text-accent font-semibold' })),
  )
}
