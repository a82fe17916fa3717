import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bracketedTerms, cleanBrackets, readBrackets, withBrackets } from './brackets.ts'
import { findWholeWords, fold, offsetsIn } from './words.ts'

const piece = fc.string({
  unit: fc.constantFrom('<', '>', '\\', 'a', ' ', 'ɔ', '😀', '\u0301'),
  maxLength: 6,
})

test('escapes angle brackets, and doubles only the backslashes before one', () => {
  expect(withBrackets('> x<5 a\\b \\<br> man', [{ start: 16, end: 19, term: 'ɔ\\' }])).toBe(
    String.raw`\> x\<5 a\b \\\<br\> <ɔ\\>`,
  )
})

test('any text and any spans are read back exactly', () => {
  const check = (parts: [string, string][], last: string) => {
    let text = ''
    const spans = parts.map(([before, term]) => {
      text += before + term
      return { start: text.length - term.length, end: text.length }
    })
    expect(readBrackets(withBrackets(text + last, spans))).toEqual({
      text: text + last,
      spans,
      balanced: true,
    })
  }
  fc.assert(fc.property(fc.array(fc.tuple(piece, piece)), piece, check), { seed: 1, numRuns: 500 })
})

test('a model’s unbalanced brackets are dropped, and mark no term', () => {
  const output = '<Ɔbarima no <dɔ> ɔman> no\n<ne\nKumasi> x\\<5'
  expect(cleanBrackets(output)).toBe('Ɔbarima no dɔ ɔman no\nne\nKumasi x<5')
  expect(bracketedTerms(output)).toEqual(['dɔ'])
  expect(readBrackets(output).balanced).toBe(false)
})

test('whole words end at Twi letters and combining marks, and fold look-alikes', () => {
  const found = (text: string, phrase: string) =>
    findWholeWords(fold(text), fold(phrase)).map(({ start }) => start)
  expect(found('ɔman man man\u0301 MAN', 'man')).toEqual([5, 14])
  expect(found('İ Ͻman', 'ɔman')).toEqual([2])
  expect(found('我爱中国', '中国')).toEqual([2])
})

test('offsets convert to code points and back', () => {
  const offsets = offsetsIn('😀a😀b')
  expect(offsets.toCodePoints({ start: 2, end: 5 })).toEqual({ start: 1, end: 3 })
  expect(offsets.toUnits({ start: 1, end: 3 })).toEqual({ start: 2, end: 5 })
})
