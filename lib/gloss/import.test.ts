import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bracketedTerms, cleanBrackets } from '../base/brackets.ts'
import { type PublishedRow, rowOf } from './chunk.ts'
import { recoverTerms } from './import.ts'
import { problemsOf } from './invariants.ts'

const text = fc.string({
  unit: fc.constantFrom('<', '>', '<a>', '<ɔ>', '\\', 'a', 'ɔ', ' ', '\n', '\r', '😀', '\u0301'),
  maxLength: 12,
})

const rewritten = (row: PublishedRow) =>
  rowOf({ id: 'a', document: 'a', split: 'train', ...row, terms: recoverTerms(row) })

test('whatever an imported row holds, the terms read back from it make a sound row', () => {
  const check = (english_pretranslated: string, twi_bracketed: string, other: string | null) => {
    const [english, twi] = [other ?? cleanBrackets(english_pretranslated), cleanBrackets(twi_bracketed)]
    expect(problemsOf(rewritten({ english, english_pretranslated, twi_bracketed, twi }))).toEqual([])
  }
  fc.assert(fc.property(text, text, fc.option(text, { freq: 2 }), check), { seed: 1, numRuns: 5000 })
})

test('a sound row is written again as it was', () => {
  const check = (bracketed: string) => {
    const plain = cleanBrackets(bracketed)
    const row = { english: plain, english_pretranslated: bracketed, twi_bracketed: bracketed, twi: plain }
    fc.pre(problemsOf(row).length === 0 && bracketedTerms(bracketed).every((term) => term.trim()))
    expect(rewritten(row).twi_bracketed).toBe(bracketed)
  }
  fc.assert(fc.property(text, check), { seed: 1, numRuns: 2000 })
})
