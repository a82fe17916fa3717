import { ranked } from '../metrics/sample.ts'
import type { ShownText } from './campaign.ts'

const MIN_WORDS = 5

/**
 * The line of a chain to rate, from 1: of those with five or more English words, the lowest by `SEED:ID:LINE`.
 * A chain without such a line gives the lowest that has any word.
 */
export function drawLine(id: string, english: string, seed: number): number | undefined {
  const lines = english
    .split('\n')
    .map((text, index) => ({ line: index + 1, words: text.match(/\S+/g) ?? [] }))
  const order = ranked(lines, seed, ({ line }) => `${id}:${line}`)
  const withWords = (min: number): number | undefined => order.find(({ words }) => words.length >= min)?.line
  return withWords(MIN_WORDS) ?? withWords(1)
}

/** One line of a chain's text, with its neighbours as context. */
export function sentenceAt(text: string, language: string, line: number): ShownText {
  const lines = text.split('\n')
  return { text: lines[line - 1] ?? '', language, before: lines[line - 2], after: lines[line] }
}
