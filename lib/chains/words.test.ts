import fc from 'fast-check'
import { expect, test } from 'vitest'
import { WHITE_SPACE } from '../base/white-space.ts'
import { countWords, isBlank } from './words.ts'

test('words are split as Python splits them, not as JavaScript does', () => {
  const count = (text: string) => countWords(Buffer.from(text))
  expect(['a\x1cb', 'a\x85b', 'a\u00A0b', 'a\u2028b', 'a\uFEFFb', 'a\u200Bb', '  '].map(count)).toEqual([
    2, 2, 2, 2, 1, 1, 0,
  ])
})

test('counting on bytes agrees with splitting the text, wherever in a buffer it lies', () => {
  const character = fc.oneof(
    fc.constantFrom(...'ab!  \t\0\x1f\x7f\x85\xa0\u1680\u2009\u3000\u3001é'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  )
  fc.assert(
    fc.property(fc.string({ unit: character, maxLength: 60, size: 'max' }), fc.nat(5), (text, offset) => {
      const bytes = Buffer.from(`${'x'.repeat(offset)}${text}yy`)
      const words = text.split(WHITE_SPACE).filter(Boolean).length
      expect(countWords(bytes, offset, bytes.length - 2)).toBe(words)
      expect(isBlank(bytes, offset, bytes.length - 2)).toBe(words === 0)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
