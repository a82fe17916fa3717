import { type Bracket, withBrackets } from '../base/brackets.ts'
import { offsetsIn, type Span, textOf } from '../base/words.ts'
import type { Manifest } from '../dataset/manifest.ts'
import { TRAINING_SPLIT } from '../dataset/splits.ts'

/** The code of the language that the columns call Twi. */
export function targetLanguage({ texts }: Manifest): string {
  const { language } = texts[1]!
  // Release 0.1 stored FLORES's `twi_Latn` as Akan, and kept a language's usual script.
  if (language === 'ak-Latn') return 'tw'
  const [base, script, ...rest] = language.split(/[-_]/)
  const isUsual =
    script?.length === 4 && rest.length === 0 && new Intl.Locale(base!).maximize().script === script
  return isUsual ? base! : language
}

/** One occurrence of a phrase. */
export interface Term {
  english: Span
  twi: Span | null
  /** False for a term without a span, and for one whose span another term holds. */
  bracketed: boolean
  confidence: number | null
  /** The dictionary's, or the English again if `found` is false. */
  translation: string
  found: boolean
}

export interface Chunk {
  id: string
  document: string
  split: string
  english: string
  twi: string
  /** In the order of the English. */
  terms: Term[]
}

export const PUBLISHED_COLUMNS = ['english', 'english_pretranslated', 'twi_bracketed', 'twi'] as const

export type PublishedRow = Record<(typeof PUBLISHED_COLUMNS)[number], string>

/** A row of `data/`. */
export interface ChunkRow extends PublishedRow {
  id: string
  document: string
  english_dictionary: string
}

/** A row of `terms.parquet`, whose offsets count code points. */
export interface TermRow {
  chunk: string
  document: string
  phrase: string
  english_start: number
  english_end: number
  twi_start: number | null
  twi_end: number | null
  bracketed: boolean
  confidence: number | null
  translation: string
  found: boolean
}

/** A source with bracketed terms, taken from the reference or from a dictionary. */
export type BracketedSources = Pick<ChunkRow, 'english_pretranslated' | 'english_dictionary'>

/** What a model is given. Outside training, the terms must owe nothing to the reference. */
export function modelInput(row: BracketedSources, split: string): string {
  return split === TRAINING_SPLIT ? row.english_pretranslated : row.english_dictionary
}

export type BracketedTerm = Term & { twi: Span }

export function isBracketed(term: Term): term is BracketedTerm {
  return term.bracketed && term.twi !== null
}

/** What stands in brackets for a term in the model's input, if anything does. */
export function inputTerm({ split, twi }: Chunk, term: Term): string | undefined {
  if (split === TRAINING_SPLIT) return isBracketed(term) ? textOf(twi, term.twi) : undefined
  return term.found ? term.translation : undefined
}

export function rowOf({ id, document, english, twi, terms }: Chunk): ChunkRow {
  const bracketed = terms.filter(isBracketed)
  const aligned = bracketed.map((term): Bracket => ({ ...term.english, term: textOf(twi, term.twi) }))
  const listed = terms
    .filter((term) => term.found)
    .map((term): Bracket => ({ ...term.english, term: term.translation }))
  return {
    english,
    english_pretranslated: withBrackets(english, aligned),
    twi_bracketed: withBrackets(
      twi,
      bracketed.map((term) => term.twi),
    ),
    twi,
    id,
    document,
    english_dictionary: withBrackets(english, listed),
  }
}

export function termRowsOf({ id, document, english, twi, terms }: Chunk): TermRow[] {
  const [inEnglish, inTwi] = [offsetsIn(english), offsetsIn(twi)]
  return terms.map((term) => {
    const [source, target] = [inEnglish.toCodePoints(term.english), term.twi && inTwi.toCodePoints(term.twi)]
    return {
      chunk: id,
      document,
      phrase: textOf(english, term.english),
      english_start: source.start,
      english_end: source.end,
      twi_start: target?.start ?? null,
      twi_end: target?.end ?? null,
      bracketed: term.bracketed,
      confidence: term.confidence,
      translation: term.translation,
      found: term.found,
    }
  })
}

/** Undoes `rowOf` and `termRowsOf`. */
export function chunkOf(
  { id, document, english, twi }: ChunkRow,
  split: string,
  rows: readonly TermRow[],
): Chunk {
  const [inEnglish, inTwi] = [offsetsIn(english), offsetsIn(twi)]
  const terms = rows.map(({ bracketed, confidence, translation, found, ...row }) => ({
    english: inEnglish.toUnits({ start: row.english_start, end: row.english_end }),
    twi: row.twi_start === null ? null : inTwi.toUnits({ start: row.twi_start, end: row.twi_end! }),
    bracketed,
    confidence,
    translation,
    found,
  }))
  return { id, document, split, english, twi, terms }
}
