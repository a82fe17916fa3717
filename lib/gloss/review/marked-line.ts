import { offsetsIn, type Span, textLinesOf } from '../../base/words.ts'
import type { Chunk } from '../chunk.ts'
import { lineNumberOf } from './verdicts.ts'

export type MarkedText = [before: string, marked: string, after: string]

export type MarkedLine = Record<'english' | 'twi', MarkedText>

/** The line of a term in both languages, cut at its spans, which count code points. */
export function markedLine(chunk: Chunk, english: Span, twi?: Span): MarkedLine {
  const number = lineNumberOf(chunk.english, english)
  const cut = (text: string, span?: Span): MarkedText => {
    const line = textLinesOf(text)[number] ?? { start: 0, end: 0 }
    const { start, end } = span ? offsetsIn(text).toUnits(span) : { start: line.end, end: line.end }
    return [text.slice(line.start, start), text.slice(start, end), text.slice(end, line.end)]
  }
  return { english: cut(chunk.english, english), twi: cut(chunk.twi, twi) }
}
