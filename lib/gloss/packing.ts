import { counted } from '../base/format.ts'
import { describeDivergence, type NumberedLine } from './divergence.ts'
import type { TokenCounter } from './tokenizer.ts'

/** A line of each language, and the line breaks before it: more than one where the English has blank lines. */
export interface LinePair {
  english: string
  twi: string
  breaks: number
}

export type EnglishLine = Omit<LinePair, 'twi'>

/** A run of a document's lines, end exclusive. */
export interface Pack {
  from: number
  to: number
  tokens: number
}

/** Joining two lines may save a few tokens against their sum, such as the end-of-text token. */
const JOIN_SAVING = 4

export function nonBlankLines(text: string): (NumberedLine & { breaks: number })[] {
  let previous = 0
  return text.split(/\r\n?|\n/).flatMap((line, number) => {
    if (!/\S/.test(line)) return []
    const breaks = number - previous
    previous = number
    return [{ text: line, number: number + 1, breaks }]
  })
}

/** Pairs the non-blank lines of a document, or says why they cannot be paired. */
export function pairLines(english: string, twi: string): LinePair[] | string {
  const [sources, targets] = [nonBlankLines(english), nonBlankLines(twi)]
  if (sources.length !== targets.length) {
    const counts = `${counted(sources.length, 'line')} of English, ${targets.length} translated`
    const divergence = describeDivergence(sources, targets)
    return divergence ? `${counts}; ${divergence}` : counts
  }
  if (sources.length === 0) return 'no text'
  return sources.map(({ text, breaks }, number) => ({ english: text, twi: targets[number]!.text, breaks }))
}

/** Both sides take the blank lines of the English, so that paragraphs survive and line numbers agree. */
export function joinLines<Side extends 'english' | 'twi'>(
  lines: readonly Pick<LinePair, Side | 'breaks'>[],
  side: Side,
): string {
  return lines.map((line, number) => '\n'.repeat(number === 0 ? 0 : line.breaks) + line[side]).join('')
}

/**
 * Cuts a document into the longest runs that fit. The lines' own counts only guess where a run ends: the count of
 * its final text decides.
 */
async function packLines(
  lines: readonly EnglishLine[],
  lineTokens: readonly number[],
  limit: number,
  count: TokenCounter,
): Promise<Pack[]> {
  async function packOf(from: number, to: number): Promise<Pack> {
    const [tokens] =
      to - from === 1 ? [lineTokens[from]] : await count([joinLines(lines.slice(from, to), 'english')])
    return { from, to, tokens: tokens! }
  }

  async function longestFrom(from: number): Promise<Pack> {
    let to = from + 1
    for (let guess = lineTokens[from]!; to < lines.length && guess + lineTokens[to]! <= limit; to++)
      guess += lineTokens[to]!
    let pack = await packOf(from, to)
    while (pack.tokens > limit && pack.to > from + 1) pack = await packOf(from, pack.to - 1)
    while (pack.to < lines.length && pack.tokens + lineTokens[pack.to]! - JOIN_SAVING <= limit) {
      const longer = await packOf(from, pack.to + 1)
      if (longer.tokens > limit) break
      pack = longer
    }
    return pack
  }

  const packs: Pack[] = []
  for (let from = 0; from < lines.length; from = packs.at(-1)!.to) packs.push(await longestFrom(from))
  return packs
}

export async function packDocuments(
  documents: readonly EnglishLine[][],
  limit: number,
  count: TokenCounter,
): Promise<Pack[][]> {
  const lineTokens = await count(documents.flat().map((line) => line.english))
  return Promise.all(
    documents.map((lines) => packLines(lines, lineTokens.splice(0, lines.length), limit, count)),
  )
}
