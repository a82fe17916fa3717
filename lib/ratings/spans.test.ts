import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { ErrorSpan } from './campaign.ts'
import { markStretch, piecesOf, tapPiece } from './spans.ts'

function afterTaps(text: string, taps: number[]) {
  let spans: ErrorSpan[] = []
  for (const tap of taps) {
    const pieces = piecesOf(text, spans)
    const targets = pieces.filter(({ kind }) => kind !== 'gap')
    if (targets.length > 0) spans = tapPiece(spans, targets[tap % targets.length]!)
  }
  return spans
}

test('taps go from minor to major to clear, and leave their neighbours alone', () => {
  expect(afterTaps('😀 one two', [1])).toEqual([{ start: 2, end: 5, severity: 'minor' }])
  expect(afterTaps('😀 one two', [1, 2, 2])).toEqual([
    { start: 2, end: 5, severity: 'minor' },
    { start: 6, end: 9, severity: 'major' },
  ])
  expect(afterTaps('联合国大会', [1])).toEqual([{ start: 1, end: 2, severity: 'minor' }])
  expect(afterTaps('😀 one two', [1, 1, 1])).toEqual([])
})

test('a drag takes in minor errors, and goes round major ones', () => {
  const text = 'one two three four'
  const spans = afterTaps(text, [0, 2, 2])
  expect(markStretch(text, spans, { start: 1, end: 18 })).toEqual([
    { start: 0, end: 7, severity: 'minor' },
    { start: 8, end: 13, severity: 'major' },
    { start: 14, end: 18, severity: 'minor' },
  ])
  for (const stretch of [
    { start: 9, end: 11 },
    { start: 3, end: 4 },
  ])
    expect(markStretch(text, spans, stretch)).toEqual(spans)
})

test('whatever is tapped, the pieces spell the text at their offsets', () => {
  const text = fc.array(fc.string({ unit: 'grapheme' })).map((words) => words.join(' '))
  const property = fc.property(text, fc.array(fc.nat()), (text, taps) => {
    const pieces = piecesOf(text, afterTaps(text, taps))
    expect(pieces.map((piece) => piece.text).join('')).toBe(text)
    for (const piece of pieces) expect([...text].slice(piece.start, piece.end).join('')).toBe(piece.text)
  })
  fc.assert(property, { seed: 1 })
})
