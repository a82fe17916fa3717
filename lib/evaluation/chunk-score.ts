import { bracketedTerms, cleanBrackets } from '../base/brackets.ts'
import { Claims, findWholeWords, fold, phraseKey, type Span } from '../base/words.ts'
import { chrfCounts } from '../metrics/chrf.ts'
import type { Texts } from './faults.ts'
import type { ScoredOutput } from './score.ts'

/** An output as its terms are sought in it: without brackets, and with one space between words. */
export function plainOutput(output: string): string {
  return cleanBrackets(output)
    .normalize()
    .replace(/[^\S\n]+/g, ' ')
}

/**
 * Where each term stands in a plain output, or undefined for one that was dropped. Words count for one term
 * only, the longest first, so a term that is given twice must come back twice.
 */
export function locateTerms(terms: readonly string[], plain: string): (Span | undefined)[] {
  const [folded, claims] = [fold(plain), new Claims(plain)]
  const spans: (Span | undefined)[] = terms.map(() => undefined)
  const longestFirst = [...terms.entries()].sort(([, one], [, other]) => other.length - one.length)
  for (const [index, term] of longestFirst) {
    spans[index] = findWholeWords(folded, phraseKey(term)).find((span) => claims.claim(span))
  }
  return spans
}

/** `source` is the bracketed English that the system was given. */
export function scoreChunk(id: string, { source, reference, output }: Texts): ScoredOutput {
  const terms = bracketedTerms(source)
  const spans = locateTerms(terms, plainOutput(output))
  return {
    id,
    translation: output,
    counts: chrfCounts(cleanBrackets(output), reference),
    flags: output.trim() === '' ? ['missing'] : [],
    parts: [],
    terms,
    dropped: terms.filter((_, index) => !spans[index]),
  }
}
