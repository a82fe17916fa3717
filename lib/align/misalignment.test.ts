import { expect, test } from 'vitest'
import { findDoubts } from './misalignment.ts'

const USUAL = Array(5).fill('The Council decides to remain seized of the matter.')
const doubtOf = (source: string, target: string) =>
  findDoubts([source, ...USUAL], [[target, ...USUAL]])[0]![0]

test.each([
  ['resolution 1373 (2001)', 'résolution 1337 (2001)', 'numbers'],
  ['adopted in 1991', 'adoptée', 'numbers'],
  ['The meeting rose.', ' ', 'blank'],
  ['Annex', USUAL.join(' '), 'length'],
])('%s beside %s is doubted', (source, target, doubt) => expect(doubtOf(source, target)).toBe(doubt))

test.each([
  ['10,600 troops', '10 600 soldats'],
  ['2.5 million people', '250万人'],
  ['in 2004', 'في عام ٢٠٠٤'],
  ['at 4.15 p.m.', 'à 16 h 15'],
  ['105. The Council met.', 'Le Conseil a siégé.'],
  ['three States', '3 États'],
])('%s beside %s is not', (source, target) => expect(doubtOf(source, target)).toBeUndefined())

test('length is judged by the language’s own usual ratio', () => {
  expect(findDoubts(USUAL, [USUAL.map(() => '安理会决定继续处理此案。')])).toEqual([
    USUAL.map(() => undefined),
  ])
})
