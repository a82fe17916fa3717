import { ranked } from '../metrics/sample.ts'
import type { ShownText } from './campaign.ts'
import type { Drawing, DrawnItem } from './draw.ts'
import { runsOf } from './passages.ts'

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

/** Where the documents of a row of many lines begin, from 1. */
export interface Contents {
  documents?: string[] | null
  first_lines?: number[] | null
}

/** A line of a chain to rate, with what makes its items. */
export interface DrawnLine {
  fields: Pick<DrawnItem, 'id' | 'line' | 'document' | 'passage'>
  sideOf: (text: string, language: string) => ShownText
}

/** A row that is rated as it is. */
export const wholeRow = (fields: DrawnLine['fields']): DrawnLine => ({
  fields,
  sideOf: (text, language) => ({ text, language }),
})

/** The drawn line with its neighbours as context or, `asPassage`, the run of its own document in which it lies. */
export function linesToRate(
  id: string,
  english: string,
  { documents, first_lines: starts }: Contents,
  { seed, documents: asPassage }: Drawing,
): DrawnLine[] {
  const drawn = drawLine(id, english, seed)
  if (drawn === undefined) return []
  const indexOf = (line: number): number => starts?.findLastIndex((start) => start <= line) ?? 0
  const document = documents?.[indexOf(drawn)] ?? id
  if (!asPassage) {
    return [
      {
        fields: { id, line: drawn, document },
        sideOf: (text, language) => sentenceAt(text, language, drawn),
      },
    ]
  }
  const lines = english
    .split('\n')
    .flatMap((text, index) => (text.trim() && indexOf(index + 1) === indexOf(drawn) ? index + 1 : []))
  return runsOf(lines)
    .find((run) => run.includes(drawn))!
    .map((line) => ({
      fields: { id: `${id}:${line}`, line, document, passage: id },
      sideOf: (text, language) => ({ text: sentenceAt(text, language, line).text, language }),
    }))
}
