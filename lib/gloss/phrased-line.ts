import type { PhrasedLine } from '../align/aligner.ts'
import { classesOf, type Tagger } from '../align/tagger.ts'
import { Claims, findWholeWords, fold, type Span, textOf } from '../base/words.ts'
import { nounPhrases } from './phrases.ts'

/** A longer line is a whole text that has lost its line breaks, far past what can be aligned or trained on. */
export const MAX_LINE_LENGTH = 20_000

/** Adds the places where a line's phrases stand again, in any case, unnoticed by the tagger. Longest first. */
function withRepeats(english: string, phrases: Span[]): Span[] {
  const folded = fold(english)
  const distinct = [...new Set(phrases.map((phrase) => textOf(folded, phrase)))]
  const repeats = distinct
    .sort((a, b) => b.length - a.length)
    .flatMap((phrase) => findWholeWords(folded, phrase))
  if (repeats.length === phrases.length) return phrases
  const claims = new Claims(english)
  return [...phrases, ...repeats].filter((span) => claims.claim(span)).sort((a, b) => a.start - b.start)
}

export function phraseLine(english: string, twi: string, tag: Tagger): PhrasedLine {
  if (english.length > MAX_LINE_LENGTH) return { english, twi, phrases: [], classes: [] }
  const words = tag(english)
  return {
    english,
    twi,
    phrases: withRepeats(english, nounPhrases(english, words)),
    // Only the aligner reads these, and new English has nothing to align with.
    classes: twi ? classesOf(english, words) : [],
  }
}
