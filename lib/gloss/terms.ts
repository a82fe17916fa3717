import type { LineMatches, PhrasedLine } from '../align/aligner.ts'
import { Claims, isWholeWords, lengthOf, phraseKey, shifted, textOf } from '../base/words.ts'
import type { Term } from './chunk.ts'

export interface TermOptions {
  /** By `phraseKey`. */
  translations: ReadonlyMap<string, string>
  /** Whether a span that only repeats the English, as a name does, is kept. */
  keepCopies: boolean
}

/** A line's terms, with spans counted from the start of the line. Whatever an aligner said is checked here. */
export function termsOfLine(
  { english, twi, phrases }: PhrasedLine,
  matches: LineMatches,
  { translations, keepCopies }: TermOptions,
): Term[] {
  const terms = phrases.map((span, index): Term => {
    const [phrase, match] = [textOf(english, span), matches[index]]
    const key = phraseKey(phrase)
    const kept = match && isWholeWords(twi, match) && (keepCopies || phraseKey(textOf(twi, match)) !== key)
    return {
      english: span,
      twi: kept ? { start: match.start, end: match.end } : null,
      bracketed: false,
      confidence: kept && match.confidence !== null ? Math.round(1000 * match.confidence) / 1000 : null,
      translation: translations.get(key) ?? phrase,
      found: translations.has(key),
    }
  })
  const claims = new Claims(twi)
  const longestFirst = terms
    .filter((term) => term.twi)
    .sort((a, b) => lengthOf(b.twi!) - lengthOf(a.twi!) || (b.confidence ?? 0) - (a.confidence ?? 0))
  for (const term of longestFirst) term.bracketed = claims.claim(term.twi!)
  return terms
}

/** Moves a line's term to where the line stands in its chunk. */
export function shiftedTerm(term: Term, englishStart: number, twiStart: number): Term {
  return {
    ...term,
    english: shifted(term.english, englishStart),
    twi: term.twi && shifted(term.twi, twiStart),
  }
}
