import { clsx } from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import { Claims, type Span, textLinesOf, textOf, within } from '@/lib/base/words.ts'
import type { ReviewedChunk, ReviewedTerm } from '@/lib/gloss/review/verdicts.ts'

export type TermSide = 'english' | 'twi'

/** A line of a chunk in both languages, with its terms. */
export interface Line extends Record<TermSide, Span> {
  terms: ReviewedTerm[]
}

export function linesOfChunk({ english, twi, terms }: ReviewedChunk): Line[] {
  const [sources, targets] = [textLinesOf(english), textLinesOf(twi)]
  // An imported chunk may have more lines on one side.
  const none = { start: 0, end: 0 }
  return Array.from({ length: Math.max(sources.length, targets.length) }, (_, number) => ({
    english: sources[number] ?? none,
    twi: targets[number] ?? none,
    terms: terms.filter((term) => within(term.english, sources[number] ?? none)),
  }))
}

const markOf = ({ verdict }: ReviewedTerm): string => (verdict === 'disputed' ? '?' : verdict ? '✓' : '')

interface TermTextProps {
  chunk: ReviewedChunk
  line: Line
  side: TermSide
  /** The keys of the terms to light up. */
  lit: readonly (string | undefined)[]
  propsOf: (term: ReviewedTerm) => ComponentProps<'span'>
}

/**
 * One side of a line. A bracketed term is boxed, with the same number on both sides; a phrase without brackets has a
 * dotted line, and words that lost theirs are struck out. The numbers are drawn by CSS, so that copying and finding text work as if they were not there.
 */
export function TermText({ chunk, line, side, lit, propsOf }: TermTextProps): ReactNode {
  const text = chunk[side]
  const bracketed = line.terms.filter((term) => term.bracketed)
  const claims = new Claims(text)
  const others = line.terms.filter((term) => !term.bracketed && (side === 'english' || term.former))
  const shown = [...bracketed, ...others]
    .map((term) => ({ term, span: side === 'twi' && !term.bracketed ? term.former! : term[side]! }))
    .filter(({ span }) => claims.claim(span))
    .sort((one, other) => one.span.start - other.span.start)
  const pieces = shown.flatMap(({ term, span }, index) => [
    text.slice(shown[index - 1]?.span.end ?? line[side].start, span.start),
    <span
      key={term.key}
      data-term={term.key}
      data-lit={lit.includes(term.key) || undefined}
      data-number={term.bracketed ? `${bracketed.indexOf(term) + 1}${markOf(term)}` : undefined}
      className={clsx(
        'data-lit:bg-highlight data-lit:ring-ink/60 data-lit:ring-1 cursor-pointer rounded-sm box-decoration-clone',
        term.bracketed
          ? 'bg-accent-wash border-accent after:text-ink border-b px-0.5 after:ms-0.5 after:align-super after:font-sans after:text-[0.625rem] after:leading-none after:font-semibold after:content-[attr(data-number)]'
          : side === 'twi'
            ? 'decoration-bad line-through'
            : 'decoration-edge underline decoration-dotted underline-offset-4',
      )}
      {...propsOf(term)}
    >
      {textOf(text, span)}
    </span>,
  ])
  return [...pieces, text.slice(shown.at(-1)?.span.end ?? line[side].start, line[side].end)]
}
