import { foldLookAlikes } from './look-alikes.ts'

/** A stretch of a text, in UTF-16 units, end exclusive. */
export interface Span {
  start: number
  end: number
}

// `\b` and `\w` know only ASCII, and would find "man" inside "ɔman". Each ideograph counts as a word.
const LETTER = String.raw`[[\p{L}\p{M}\p{N}]--\p{Ideographic}]`
const WORD = new RegExp(String.raw`${LETTER}+|\p{Ideographic}`, 'gv')
// A run of ideographs is bounded, because `Intl.Segmenter` takes quadratic time.
const TOKEN = new RegExp(String.raw`${LETTER}+|\p{Ideographic}{1,200}|\S`, 'gv')
/** Too long for one word, so this is Chinese or Japanese as it is usually written, without spaces. */
const CLAUSE = /\p{Ideographic}{5}/u
const NOT_ASCII = /[^ -~]/
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g
const LINE = /[^\n]+/g
const INSIDE_WORD = new RegExp(`(?<=${LETTER})${LETTER}`, 'vy')

function spansOf(text: string, pattern: RegExp): Span[] {
  const spans: Span[] = []
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    spans.push({ start: match.index, end: pattern.lastIndex })
  }
  return spans
}

export function wordsOf(text: string): Span[] {
  return spansOf(text, WORD)
}

let segmenter: Intl.Segmenter | undefined

/** What the aligner links: words, including those of several ideographs, and each sign by itself. */
export function tokensOf(text: string): Span[] {
  const tokens = spansOf(text, TOKEN)
  if (!CLAUSE.test(text)) return tokens
  return tokens.flatMap((token) => {
    if (!CLAUSE.test(textOf(text, token))) return token
    segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
    return Array.from(segmenter.segment(textOf(text, token)), ({ index, segment }) =>
      shifted({ start: index, end: index + segment.length }, token.start),
    )
  })
}

export function tokenTextsOf(text: string): string[] {
  return CLAUSE.test(text) ? tokensOf(text).map((token) => textOf(text, token)) : (text.match(TOKEN) ?? [])
}

export function textOf(text: string, { start, end }: Span): string {
  return text.slice(start, end)
}

export function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by }
}

export function lengthOf({ start, end }: Span): number {
  return end - start
}

export function within(inner: Span, outer: Span): boolean {
  return inner.start >= outer.start && inner.end <= outer.end
}

export function overlap(first: Span, second: Span): boolean {
  return first.start < second.end && second.start < first.end
}

export function sameSpan(first: Span, second: Span): boolean {
  return first.start === second.start && first.end === second.end
}

/** Ignores case, look-alike letters and the kind of apostrophe. Offsets into the text stay valid. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase()
  // İ is the one letter whose lower case is longer.
  return foldLookAlikes(text).replaceAll('İ', 'i').replaceAll('’', "'").toLowerCase()
}

/** What two spellings of one phrase have in common. */
export function phraseKey(phrase: string): string {
  return fold((NOT_ASCII.test(phrase) ? phrase.normalize() : phrase).trim().replace(/\s\s+|[^\S ]/g, ' '))
}

function splitsWord(text: string, offset: number): boolean {
  INSIDE_WORD.lastIndex = offset
  return INSIDE_WORD.test(text)
}

export function isWholeWords(text: string, { start, end }: Span): boolean {
  return start < end && !splitsWord(text, start) && !splitsWord(text, end)
}

/** Every place where a phrase stands as whole words, in a text. Both are folded already. */
export function findWholeWords(folded: string, wanted: string): Span[] {
  const found: Span[] = []
  for (let start = folded.indexOf(wanted); wanted && start >= 0; start = folded.indexOf(wanted, start + 1)) {
    const span = { start, end: start + wanted.length }
    if (isWholeWords(folded, span)) found.push(span)
  }
  return found
}

/** The lines that are not blank. The nth of a chunk's English goes with the nth of its Twi. */
export function textLinesOf(text: string): Span[] {
  return spansOf(text, LINE).filter((line) => /\S/.test(textOf(text, line)))
}

function countBelow(ascending: readonly number[], bound: number): number {
  let [low, high] = [0, ascending.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (ascending[middle]! < bound) low = middle + 1
    else high = middle
  }
  return low
}

const UNCHANGED = { toCodePoints: (span: Span) => span, toUnits: (span: Span) => span }

/** Converts spans of a text between UTF-16 units and the code points that stored files count. */
export function offsetsIn(text: string): Record<'toCodePoints' | 'toUnits', (span: Span) => Span> {
  const inUnits = spansOf(text, SURROGATE_PAIR).map(({ start }) => start)
  if (inUnits.length === 0) return UNCHANGED
  const inPoints = inUnits.map((at, earlier) => at - earlier)
  const points = (units: number): number => units - countBelow(inUnits, units)
  const units = (points: number): number => points + countBelow(inPoints, points)
  return {
    toCodePoints: ({ start, end }) => ({ start: points(start), end: points(end) }),
    toUnits: ({ start, end }) => ({ start: units(start), end: units(end) }),
  }
}

/** Hands out the stretches of a text, each to the first who asks. */
export class Claims {
  readonly #taken: Uint8Array

  constructor(text: string) {
    this.#taken = new Uint8Array(text.length)
  }

  isFree({ start, end }: Span): boolean {
    return !this.#taken.subarray(start, end).includes(1)
  }

  /** Takes a span unless part of it is taken, and says whether it did. */
  claim(span: Span): boolean {
    const free = this.isFree(span)
    if (free) this.#taken.fill(1, span.start, span.end)
    return free
  }
}
