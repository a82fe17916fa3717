import { bracketedTerms, readBrackets, type Unbracketed } from '../base/brackets.ts'
import { isWholeWords, type Span, textLinesOf, textOf } from '../base/words.ts'
import type { PublishedRow } from './chunk.ts'

/** Where some text follows the phrase that begins at `start`. */
type Finder = (english: string, start: number, following: string) => number

const anywhere: Finder = (english, start, following) => english.indexOf(following, start + 1)

const afterWord: Finder = (english, start, following) => {
  let end = anywhere(english, start, following)
  while (end >= 0 && end < english.length && !isWholeWords(english, { start, end }))
    end = anywhere(english, end, following)
  return end
}

function spansBy(find: Finder, english: string, { text, spans }: Unbracketed): Span[] | undefined {
  const replaced: Span[] = []
  let start = spans[0]?.start ?? text.length
  if (!english.startsWith(text.slice(0, start))) return undefined
  for (const [index, { end }] of spans.entries()) {
    const next = spans[index + 1]
    const between = text.slice(end, next?.start)
    const at = next ? find(english, start, between) : english.length - between.length
    if (at <= start || !english.startsWith(between, at)) return undefined
    replaced.push({ start, end: at })
    start = at + between.length
  }
  return start === english.length ? replaced : undefined
}

/**
 * Finds what the terms of a pre-translated text replaced in the English, or undefined if the text around them is
 * not that English. Where there is a choice, phrases are whole words, and the earlier one is the shorter.
 */
export function replacedSpans(english: string, source: Unbracketed): Span[] | undefined {
  return spansBy(afterWord, english, source) ?? spansBy(anywhere, english, source)
}

function termsByLine(bracketed: string): string[] {
  const lines = textLinesOf(bracketed).map((line) => textOf(bracketed, line))
  return lines.map((line) =>
    bracketedTerms(line)
      .sort()
      .map((term) => `<${term}>`)
      .join(' '),
  )
}

/** Each way in which a row breaks the format. */
export function problemsOf(row: PublishedRow): string[] {
  const [source, target] = [readBrackets(row.english_pretranslated), readBrackets(row.twi_bracketed)]
  const problems: string[] = []
  if (!source.balanced) problems.push('english_pretranslated has a bracket without a partner.')
  if (!target.balanced) problems.push('twi_bracketed has a bracket without a partner.')
  if (target.text !== row.twi) problems.push('twi_bracketed without its brackets is not twi.')
  if (!replacedSpans(row.english, source))
    problems.push('Outside its brackets, english_pretranslated is not english.')
  const [sources, targets] = [termsByLine(row.english_pretranslated), termsByLine(row.twi_bracketed)]
  for (let line = 0; line < Math.max(sources.length, targets.length); line++) {
    const [given, kept] = [sources[line] || 'no terms', targets[line] || 'no terms']
    if (given !== kept)
      problems.push(`Line ${line + 1} has ${given} in the English, but ${kept} in the translation.`)
  }
  return problems
}
