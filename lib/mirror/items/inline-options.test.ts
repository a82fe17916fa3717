import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from '../../base/errors.ts'
import { LETTERS } from '../item.ts'
import { splitInlineOptions } from './inline-options.ts'

const seeded = { seed: 42, numRuns: 2000 }

test.each([
  ['Wskaż lek: A. jeden; B. dwa; C. trzy.', 'Wskaż lek:', ['jeden;', 'dwa;', 'trzy.']],
  ['Ile?\n(A) 1\n(B) 2', 'Ile?', ['1', '2']],
  ['Ile?A)1 B)2', 'Ile?', ['1', '2']],
  ['Ile?\na) jeden\nb) dwa\nc) trzy', 'Ile?', ['jeden', 'dwa', 'trzy']],
  ['Które?\na) x\nb) y\nc) z\nA. a i b\nB. c', 'Które?\na) x\nb) y\nc) z', ['a i b', 'c']],
  [
    'Brak witaminy A. Co dalej?\nA. witamina B.\nB. E. coli',
    'Brak witaminy A. Co dalej?',
    ['witamina B.', 'E. coli'],
  ],
  ['Sprawca: A. S. aureus. B. E. coli.', 'Sprawca:', ['S. aureus.', 'E. coli.']],
  ['Ile?\nA. 1 B. 2\nC. 3 D. 4', 'Ile?', ['1', '2', '3', '4']],
  [
    'Co?\nA. grzyb\nB. wirus\nC. pałeczka\nD. bakteria E. coli',
    'Co?',
    ['grzyb', 'wirus', 'pałeczka', 'bakteria E. coli'],
  ],
])('%j is split', (text, question, options) => {
  expect(splitInlineOptions(text)).toEqual({ question, options })
})

test.each([
  ['Pytanie bez opcji', 'it has no options'],
  ['Grupa A. czy A. tak B. nie', 'unclear where the options start'],
  ['Ile?\nA. 1\nB. 2\nD. 4\nE. 5', 'option C is missing'],
  [`Ile?${[...'ABCDEFG'].map((letter) => `\n${letter}. x`).join('')}`, 'more than 6 options'],
  [`Ile? ${'A. B. C. D. E. F. '.repeat(5000)}`, 'unclear where the options start'],
])('case %# is refused', (text, message) => {
  expect(() => splitInlineOptions(text)).toThrow(message)
})

const phrase = (...words: string[]) =>
  fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 }).map((drawn) => drawn.join(' '))
const PLAIN = ['żółć', '1,5', 'mg/dl', '(1)', 'DNA.', 'A', 'α-B']

function expectRoundTrip(text: fc.Arbitrary<string>, separator: fc.Arbitrary<string>) {
  const options = fc.array(text, { minLength: 2, maxLength: 6 })
  const property = fc.property(
    text,
    options,
    separator,
    fc.constantFrom('.', ')'),
    (question, options, gap, mark) => {
      const written =
        question + options.map((option, index) => `${gap}${LETTERS[index]}${mark} ${option}`).join('')
      expect(splitInlineOptions(written)).toEqual({ question, options })
    },
  )
  fc.assert(property, seeded)
}

test('options come back as they were written, whatever parts them', () => {
  expectRoundTrip(phrase(...PLAIN), fc.constantFrom(' ', '\n', '\t', '\n\n  ', '\u00a0'))
})

test('options on lines of their own may hold what looks like a marker', () => {
  expectRoundTrip(phrase(...PLAIN, 'witamina A.', 'E. coli', 'typu B.'), fc.constant('\n'))
})

test('any text is either refused with a message or split with only its markers lost', () => {
  const piece = fc.constantFrom(...'A. B. C. D) (E) F. G. a) b) x : ?'.split(' '), ' ', ' ', '\n')
  const kept = (text: string) => text.replace(/[^x:?]/g, '')
  const property = fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
    const text = pieces.join('')
    let split
    try {
      split = splitInlineOptions(text)
    } catch (error) {
      return void expect(error).toBeInstanceOf(InputError)
    }
    expect([split.question, ...split.options]).not.toContain('')
    expect(kept(split.question + split.options.join(''))).toBe(kept(text))
  })
  fc.assert(property, seeded)
})
