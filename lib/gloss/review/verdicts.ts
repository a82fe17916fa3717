import {
  Claims,
  isWholeWords,
  offsetsIn,
  sameSpan,
  type Span,
  textLinesOf,
  textOf,
  within,
} from '../../base/words.ts'
import { type Chunk, isBracketed, type Term } from '../chunk.ts'

export const VERDICTS = ['accepted', 'rejected', 'moved', 'added'] as const

export type Verdict = (typeof VERDICTS)[number]

/** What a reviewer says of a term. A moved or added one has its span, in code points. */
export interface Ruling {
  verdict: Verdict
  twi?: Span
}

/** Where a term stands in the English, in code points. */
export interface TermLocation {
  chunk: string
  english: Span
}

export interface Judgement extends TermLocation, Ruling {}

export interface ReviewedTerm extends Term {
  key: string
  verdict?: Verdict
}

export interface ReviewedChunk extends Chunk {
  terms: ReviewedTerm[]
}

/** The key that an answer is stored under. */
export function keyOf({ chunk, english }: TermLocation): string {
  return `${english.start}-${english.end}:${chunk}`
}

export function locationOf(key: string): TermLocation | undefined {
  const [, start, end, chunk] = /^(0|[1-9]\d{0,8})-([1-9]\d{0,8}):(.+)$/s.exec(key) ?? []
  return chunk ? { chunk, english: { start: Number(start), end: Number(end) } } : undefined
}

export function keyIn(chunk: Chunk, english: Span): string {
  return keyOf({ chunk: chunk.id, english: offsetsIn(chunk.english).toCodePoints(english) })
}

/** Turns answers into judgements, the latest first. */
export function judgementsOf(answers: Iterable<{ key: string; value: Ruling; madeAt: number }>): Judgement[] {
  const latestFirst = [...answers].sort((one, other) => other.madeAt - one.madeAt)
  const seen = new Set<string>()
  return latestFirst
    .filter(({ key }) => !seen.has(key) && seen.add(key))
    .map(({ key, value }) => ({ ...locationOf(key)!, ...value }))
}

export function countVerdicts(judgements: readonly Judgement[]): Record<Verdict, number> {
  const counts = { accepted: 0, rejected: 0, moved: 0, added: 0 }
  for (const { verdict } of judgements) counts[verdict]++
  return counts
}

/** The ruling that gives a phrase this span, or none. Its verdict depends on what the chunk was built with. */
export function rulingFor(built: Chunk, english: Span, twi: Span | null): Ruling {
  if (!twi) return { verdict: 'rejected' }
  const before = built.terms.filter(isBracketed).find((term) => sameSpan(term.english, english))
  if (before && sameSpan(before.twi, twi)) return { verdict: 'accepted' }
  return { verdict: before ? 'moved' : 'added', twi: offsetsIn(built.twi).toCodePoints(twi) }
}

function lineNumberOf(text: string, span: Span): number {
  return isWholeWords(text, span) ? textLinesOf(text).findIndex((line) => within(span, line)) : -1
}

/** The term as a judgement leaves it, or undefined if the judgement does not fit the chunk. */
export function judgedTerm(built: Chunk, { verdict, ...judgement }: Judgement): ReviewedTerm | undefined {
  const english = offsetsIn(built.english).toUnits(judgement.english)
  const before = built.terms.find((term) => sameSpan(term.english, english))
  const unlisted = {
    english,
    twi: null,
    bracketed: false,
    confidence: null,
    translation: textOf(built.english, english),
    found: false,
  }
  const term = { ...(before ?? unlisted), key: keyOf(judgement), verdict }
  if (verdict === 'accepted') return term.bracketed ? term : undefined
  if (verdict === 'rejected') return { ...term, twi: null, bracketed: false, confidence: null }
  const twi = judgement.twi && offsetsIn(built.twi).toUnits(judgement.twi)
  const line = before
    ? textLinesOf(built.english).findIndex((span) => within(english, span))
    : lineNumberOf(built.english, english)
  if (!twi || line < 0 || line !== lineNumberOf(built.twi, twi)) return undefined
  return { ...term, twi, bracketed: true, confidence: null }
}

/**
 * A chunk as its reviewers left it. `judgements` are this chunk's, the latest first. Where brackets would overlap, a
 * later judgement beats an earlier one, and any judgement beats the aligner.
 */
export function applyJudgements(built: Chunk, judgements: readonly Judgement[]): ReviewedChunk {
  const isBuilt = (term: Term): boolean => built.terms.some(({ english }) => sameSpan(english, term.english))
  // Rejecting a term that a reviewer added takes it away again.
  const judged = judgements
    .flatMap((judgement) => judgedTerm(built, judgement) ?? [])
    .filter((term) => term.bracketed || isBuilt(term))
  const { toCodePoints } = offsetsIn(built.english)
  const others = built.terms
    .filter((term) => !judged.some(({ english }) => sameSpan(english, term.english)))
    .map((term) => ({ ...term, key: keyOf({ chunk: built.id, english: toCodePoints(term.english) }) }))
  const [inEnglish, inTwi] = [new Claims(built.english), new Claims(built.twi)]
  const terms = [...judged, ...others].map((term) => ({
    ...term,
    bracketed:
      isBracketed(term) &&
      inEnglish.isFree(term.english) &&
      inTwi.claim(term.twi) &&
      inEnglish.claim(term.english),
  }))
  return { ...built, terms: terms.sort((one, other) => one.english.start - other.english.start) }
}
