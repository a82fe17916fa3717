import {
  Claims,
  isWholeWords,
  offsetsIn,
  overlap,
  sameSpan,
  type Span,
  textLinesOf,
  textOf,
  within,
} from '../../base/words.ts'
import { type Chunk, isBracketed, type Term } from '../chunk.ts'

export const VERDICTS = ['accepted', 'rejected', 'moved', 'added'] as const

export type Verdict = (typeof VERDICTS)[number]

/** What a judged term comes to. A disputed one stays as built until the owner settles it. */
export const OUTCOMES = [...VERDICTS, 'disputed'] as const

export type Outcome = (typeof OUTCOMES)[number]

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

/** A ruling that fits its chunk. Its `twi` is the bracket that it leaves, so an accepted one has it too. */
export interface Judgement extends TermLocation, Ruling {
  madeAt: number
}

export interface ReviewedTerm extends Term {
  key: string
  verdict?: Outcome
  /** Its bracket in the dataset, if a review has moved it or taken it away. */
  former?: Span
  /** The phrase that has been given its former words. */
  takenBy?: string
}

export interface ReviewedChunk extends Chunk {
  terms: ReviewedTerm[]
}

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

/** The dataset's own term at a span in code points, if it has one. */
export function builtTerm(built: Chunk, english: Span): Term | undefined {
  const span = offsetsIn(built.english).toUnits(english)
  return built.terms.find((term) => sameSpan(term.english, span))
}

/** The bracket that a term was built with. Both spans are in code points. */
export function builtBracket(built: Chunk, english: Span): Span | undefined {
  const term = builtTerm(built, english)
  return term && isBracketed(term) ? offsetsIn(built.twi).toCodePoints(term.twi) : undefined
}

/** The ruling that gives a phrase this span, or none. Its verdict depends on what the chunk was built with. */
export function rulingFor(built: Chunk, english: Span, twi: Span | null): Ruling {
  if (!twi) return { verdict: 'rejected' }
  const before = built.terms.filter(isBracketed).find((term) => sameSpan(term.english, english))
  if (before && sameSpan(before.twi, twi)) return { verdict: 'accepted' }
  return { verdict: before ? 'moved' : 'added', twi: offsetsIn(built.twi).toCodePoints(twi) }
}

/** Which of a text's lines holds a span in code points, or -1. */
export function lineNumberOf(text: string, span: Span): number {
  const inUnits = offsetsIn(text).toUnits(span)
  return textLinesOf(text).findIndex((line) => within(inUnits, line))
}

/** Undefined if the ruling does not fit the chunk. */
export function judgementOf(
  built: Chunk,
  english: Span,
  { value: { verdict, twi }, madeAt }: { value: Ruling; madeAt: number },
): Judgement | undefined {
  const judgement = { chunk: built.id, english, verdict, madeAt }
  const line = lineNumberOf(built.english, english)
  if (line < 0) return undefined
  if (verdict === 'rejected') return judgement
  const bracket = builtBracket(built, english)
  if (verdict === 'accepted') return bracket && { ...judgement, twi: bracket }
  const isWhole = (text: string, span: Span): boolean => isWholeWords(text, offsetsIn(text).toUnits(span))
  const isPhrase = builtTerm(built, english) || isWhole(built.english, english)
  const fits = twi && isPhrase && isWhole(built.twi, twi) && line === lineNumberOf(built.twi, twi)
  return fits ? { ...judgement, twi } : undefined
}

/** Whether two judgements of one chunk bracket some of the same words. */
export function clash(one: Judgement, other: Judgement): boolean {
  return Boolean(one.twi && other.twi && (overlap(one.twi, other.twi) || overlap(one.english, other.english)))
}

/**
 * Those of one person's judgements of a chunk that still stand. A later one replaces an earlier one of the same term,
 * and withdraws any whose words it takes. Rejecting a term that was added takes it away again.
 */
export function standingOf<Item extends Judgement>(built: Chunk, judgements: readonly Item[]): Item[] {
  const [seen, standing] = [new Set<string>(), [] as Item[]]
  for (const judgement of judgements.toSorted((one, other) => other.madeAt - one.madeAt)) {
    if (seen.has(keyOf(judgement))) continue
    seen.add(keyOf(judgement))
    const isTerm = judgement.twi || builtTerm(built, judgement.english)
    if (isTerm && !standing.some((later) => clash(later, judgement))) standing.push(judgement)
  }
  return standing
}

/** A chunk with some judgements that do not clash. They beat the aligner where brackets would overlap. */
export function applyJudgements(
  built: Chunk,
  judgements: readonly Judgement[],
  disputed: readonly TermLocation[] = [],
): ReviewedChunk {
  const [inEnglish, inTwi] = [offsetsIn(built.english), offsetsIn(built.twi)]
  const terms = new Map<string, ReviewedTerm>()
  const add = (term: Term, changes?: Partial<ReviewedTerm>): void => {
    const key = keyIn(built, term.english)
    const former = isBracketed(term) ? term.twi : undefined
    if (!terms.has(key)) terms.set(key, { ...term, key, former, ...changes })
  }
  const termAt = (span: Span): Term => {
    const english = inEnglish.toUnits(span)
    const translation = textOf(built.english, english)
    return (
      builtTerm(built, span) ?? {
        english,
        twi: null,
        bracketed: false,
        confidence: null,
        translation,
        found: false,
      }
    )
  }
  for (const { english, verdict, twi } of judgements) {
    const moved = { twi: twi ? inTwi.toUnits(twi) : null, bracketed: Boolean(twi), confidence: null }
    add(termAt(english), verdict === 'accepted' ? { verdict } : { verdict, ...moved })
  }
  for (const { english } of disputed) add(termAt(english), { verdict: 'disputed' })
  for (const term of built.terms) add(term)

  const [phrases, words] = [new Claims(built.english), new Claims(built.twi)]
  const all = [...terms.values()]
  for (const term of all)
    term.bracketed &&= phrases.isFree(term.english) && words.claim(term.twi!) && phrases.claim(term.english)
  for (const term of all) {
    if (!term.former) continue
    if (isBracketed(term) && sameSpan(term.twi, term.former)) term.former = undefined
    const taker = all.find(
      (other) =>
        term.former &&
        other !== term &&
        isBracketed(other) &&
        (overlap(other.twi, term.former) || overlap(other.english, term.english)),
    )
    if (taker) term.takenBy = textOf(built.english, taker.english)
  }
  return { ...built, terms: all.sort((one, other) => one.english.start - other.english.start) }
}
