import { bracketedTerms, cleanBrackets } from '../base/brackets.ts'
import { Claims, findWholeWords, fold, phraseKey, type Span } from '../base/words.ts'
import { type BracketedSources, modelInput } from './chunk.ts'
import { TERMS_NOTE } from '../models/translator-options.ts'
import type { EvaluationHooks } from '../workspace/evaluation-hooks.ts'

/** A cleaned output as its terms are sought in it, with one space between words. */
export const evenlySpaced = (cleaned: string): string => cleaned.normalize().replace(/[^\S\n]+/g, ' ')

export const plainOutput = (output: string): string => evenlySpaced(cleanBrackets(output))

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

export const glossEvaluation: EvaluationHooks = {
  groups: { key: 'splits', label: 'Split', column: 'split' },
  inputs: {
    columns: ['english_dictionary', 'english_pretranslated'],
    usual: (row, split) => modelInput(row as BracketedSources, split),
    instruction: TERMS_NOTE,
    heldOut: ['test', 'validation'],
    noTerms:
      'The inputs have no terms. Held-out chunks take theirs from the dictionary: if the system was given english_pretranslated, name that as its input.',
  },
  clean: cleanBrackets,
  inspect({ input, output }, flags) {
    const given = bracketedTerms(input)
    const spans = locateTerms(given, evenlySpaced(output))
    return { flags, terms: { given, dropped: given.filter((_, index) => !spans[index]) } }
  },
}
