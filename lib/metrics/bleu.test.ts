import { expect, test } from 'vitest'
import { BLEU } from './bleu.ts'
import { CHRF_PLUS } from './chrf-plus.ts'
import { scoreText } from './metric.ts'
import { languageByScript, tokenizerFor } from './tokenizers.ts'

test.each([
  ['en', 'It\'s $3.50, "well-known" 1-2.', 'It\'s $ 3.50 , " well-known " 1 - 2 .'],
  ['zho_Hans', '我们“OK”。', '我 们 “ OK ” 。'],
  ['ja', 'これは AI', 'こ れ は A I'],
])('%s is tokenized by its own rules', (language, text, tokens) => {
  expect(tokenizerFor(language).tokenize(text).join(' ')).toBe(tokens)
})

test('BLEU is the geometric mean of clipped precisions, with a penalty for brevity', () => {
  const precisions = (5 / 5) * (3 / 4) * (2 / 3) * (1 / 2)
  expect(scoreText(BLEU, 'a b c d f', ['a b c d e f'])).toBeCloseTo(
    100 * Math.exp(1 - 6 / 5) * precisions ** 0.25,
  )
  expect(BLEU.count({ outputs: ['a a a'], references: ['a b', 'a a b c'], language: 'en' })).toEqual([
    2, 3, 2, 2, 1, 1, 0, 0, 0,
  ])
  expect([scoreText(BLEU, 'a b', ['a b']), scoreText(BLEU, ' ', ['a b'])]).toEqual([100, 0])
})

test('chrF++ sees the spaces that chrF does not', () => {
  expect(scoreText(CHRF_PLUS, 'the cat.', ['the cat .'])).toBe(100)
  expect(scoreText(CHRF_PLUS, 'thec at', ['the cat'])).toBe(75)
})

test('a script tells only the languages that 13a does not suit', () => {
  const texts = ['联合国 UN 大会', 'すべての人間は自由', '모든 인간은', 'The word 中 means middle']
  expect(texts.map(languageByScript)).toEqual(['zh', 'ja', 'ko', undefined])
})
