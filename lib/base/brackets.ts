import { type Span, textOf } from './words.ts'

/** A stretch of a text to put in brackets, with `term` in its place if one is given. */
export interface Bracket extends Span {
  term?: string
}

export interface Unbracketed {
  text: string
  /** Where each term stands in `text`. */
  spans: Span[]
  /** False if a bracket had no partner on its line. */
  balanced: boolean
}

function escape(text: string, beforeBracket: boolean): string {
  return text.replace(/(\\+)([<>]?)|[<>]/g, (match, run: string | undefined, angle: string, at: number) => {
    if (!run) return `\\${match}`
    if (angle) return `${run}${run}\\${angle}`
    return beforeBracket && at + run.length === text.length ? run + run : run
  })
}

/** Writes a bracketed column. The brackets must not overlap. */
export function withBrackets(text: string, brackets: readonly Bracket[]): string {
  let written = ''
  let position = 0
  for (const bracket of brackets.toSorted((first, second) => first.start - second.start)) {
    const term = bracket.term ?? textOf(text, bracket)
    written += `${escape(text.slice(position, bracket.start), true)}<${escape(term, true)}>`
    position = bracket.end
  }
  return written + escape(text.slice(position), false)
}

/** Undoes `withBrackets`. A bracket without a partner is dropped, and marks no term. */
export function readBrackets(bracketed: string): Unbracketed {
  const spans: Span[] = []
  let text = ''
  let opened: number | undefined
  let balanced = true
  for (const [piece, run = '', angle] of bracketed.matchAll(/[^\\<>\n]+|\n|(?=[\\<>])(\\*)([<>])?/g)) {
    if (piece === '\n' && opened !== undefined) {
      opened = undefined
      balanced = false
    }
    text += angle ? run.slice(0, run.length >> 1) : piece
    if (!angle) continue
    if (run.length % 2 === 1) {
      text += angle
    } else if (angle === '<') {
      balanced &&= opened === undefined
      opened = text.length
    } else {
      if (opened === undefined) balanced = false
      else spans.push({ start: opened, end: text.length })
      opened = undefined
    }
  }
  return { text, spans, balanced: balanced && opened === undefined }
}

/** A model's output as plain text: no brackets, and no escapes. */
export function cleanBrackets(bracketed: string): string {
  return readBrackets(bracketed).text
}

/** The terms in brackets, in the order written. */
export function bracketedTerms(bracketed: string): string[] {
  const { text, spans } = readBrackets(bracketed)
  return spans.map((span) => textOf(text, span))
}
