const CONTEXT_LENGTH = 160

/** Noncharacters, which Unicode sets aside for a program's own use. The engine puts them round each match. */
export const MATCH_START = '\uFDD0'
export const MATCH_END = '\uFDD1'
const MARKER = /[\uFDD0\uFDD1]/

/** A line, or of a long one the part around its first match. */
export interface Excerpt {
  excerpt: string
  /** Where each match starts and ends in the excerpt. */
  marks: [start: number, end: number][]
  /** In the whole line. */
  matches: number
}

/** `line` has its matches between markers. */
export function excerptOf(line: string): Excerpt {
  const parts = line.replace(/\r$/, '').split(MARKER)
  const text = parts.join('')
  const found: Excerpt['marks'] = []
  for (let index = 1, end = 0; index < parts.length; index += 2) {
    const start = end + parts[index - 1]!.length
    end = start + parts[index]!.length
    found.push([start, end])
  }
  const [first, last] = found[0] ?? [0, 0]
  // A cut must not part a surrogate pair.
  const cut = (at: number): number => (/[\uDC00-\uDFFF]/.test(text.charAt(at)) ? at + 1 : at)
  const from = cut(Math.max(first - CONTEXT_LENGTH, 0))
  const to = cut(Math.min(last, first + CONTEXT_LENGTH) + CONTEXT_LENGTH)
  const lead = from > 0 ? '…' : ''
  const place = (at: number): number => Math.min(at, to) - from + lead.length
  return {
    excerpt: lead + text.slice(from, to) + (to < text.length ? '…' : ''),
    marks: found
      .filter(([start, end]) => start < end && start < to)
      .map(([start, end]) => [place(start), place(end)]),
    matches: found.length,
  }
}
