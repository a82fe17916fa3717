import type { ErrorSpan, Severity } from './campaign.ts'

/** A stretch of a translation, in code points: a marked error, an unmarked word, or what lies between them. */
export interface Piece {
  start: number
  end: number
  text: string
  kind: Severity | 'word' | 'gap'
}

export type Stretch = Pick<Piece, 'start' | 'end'>

/** Each such character has a meaning, and can be wrong by itself. */
const HAN = /(\p{Script=Han}\p{M}*)/u

export const codePoints = (text: string): number => [...text].length

/** Cuts a text at its spans, and what is left at its words and Chinese characters. */
export function piecesOf(text: string, spans: readonly ErrorSpan[]): Piece[] {
  const characters = [...text]
  const segmenter = new Intl.Segmenter('und', { granularity: 'word' })
  const pieces: Piece[] = []
  let position = 0
  const add = (text: string, kind: Piece['kind']): void => {
    const start = position
    position += codePoints(text)
    pieces.push({ start, end: position, text, kind })
  }
  const addWordsUpTo = (end: number): void => {
    for (const { segment } of segmenter.segment(characters.slice(position, end).join(''))) {
      for (const part of segment.split(HAN).filter(Boolean)) add(part, part.trim() ? 'word' : 'gap')
    }
  }
  for (const { start, end, severity } of spans) {
    addWordsUpTo(start)
    add(characters.slice(start, end).join(''), severity)
  }
  addWordsUpTo(characters.length)
  return pieces
}

/**
 * Marks a stretch as a minor error, without the spaces at its ends. It takes in the minor errors that it overlaps, and
 * goes round the major ones.
 */
export function markStretch(text: string, spans: readonly ErrorSpan[], stretch: Stretch): ErrorSpan[] {
  const overlapped = spans.filter(({ start, end }) => start < stretch.end && stretch.start < end)
  const majors = overlapped.filter(({ severity }) => severity === 'major')
  const starts = [Math.min(stretch.start, overlapped[0]?.start ?? Infinity), ...majors.map(({ end }) => end)]
  const ends = [...majors.map(({ start }) => start), Math.max(stretch.end, overlapped.at(-1)?.end ?? 0)]
  const minors = starts.flatMap((from, index): ErrorSpan[] => {
    const words = trimmed(text, { start: from, end: ends[index]! })
    return words ? [{ ...words, severity: 'minor' }] : []
  })
  const untouched = spans.filter((span) => !overlapped.includes(span))
  return [...untouched, ...majors, ...minors].sort((a, b) => a.start - b.start)
}

/** What a tap does, to that piece alone: a word becomes a minor error, a minor one major, and a major one is cleared. */
export function tapPiece(spans: readonly ErrorSpan[], { start, end, kind }: Piece): ErrorSpan[] {
  const others = spans.filter((span) => span.start !== start)
  if (kind === 'major') return others
  const tapped: ErrorSpan = { start, end, severity: kind === 'minor' ? 'major' : 'minor' }
  return [...others, tapped].sort((a, b) => a.start - b.start)
}

/** A text's words, signs and Chinese characters. */
export const wordsOf = (text: string): Piece[] => piecesOf(text, []).filter(({ kind }) => kind === 'word')

/** The stretch without the spaces at its ends, unless it has nothing else. */
export function trimmed(text: string, { start, end }: Stretch): Stretch | undefined {
  const inside = [...text].slice(start, end).join('')
  const from = start + inside.search(/\S/)
  return inside.trim() ? { start: from, end: from + codePoints(inside.trim()) } : undefined
}
