import type { ReactNode } from 'react'
import { Badge, type Tone } from '@/components/ui/badge.tsx'
import { Words } from '@/components/ui/passage.tsx'
import { Sign } from '@/components/ui/sign.tsx'
import { headingOf } from '@/lib/base/format.ts'
import { textOf } from '@/lib/base/words.ts'
import type { Outcome, ReviewedChunk, ReviewedTerm } from '@/lib/gloss/review/verdicts.ts'

const VERDICT_TONES: Record<Outcome, Tone> = {
  accepted: 'good',
  rejected: 'bad',
  moved: 'warn',
  added: 'accent',
  disputed: 'warn',
}

export function VerdictBadge({ verdict }: { verdict?: Outcome }): ReactNode {
  return verdict && <Badge tone={VERDICT_TONES[verdict]}>{headingOf(verdict)}</Badge>
}

export interface TermProps {
  chunk: ReviewedChunk
  term: ReviewedTerm
  language: string
}

/** A term's words in the reference, after any that a review took from it. */
export function Rendering({ chunk, term, language }: TermProps): ReactNode {
  const absence = term.takenBy ? `now the words of “${term.takenBy}”` : 'no brackets'
  return (
    <>
      {term.former && (
        <del className="decoration-bad font-normal">
          <Words language={language}>{textOf(chunk.twi, term.former)}</Words>
        </del>
      )}{' '}
      {term.bracketed ? (
        <Words language={language}>{textOf(chunk.twi, term.twi!)}</Words>
      ) : (
        <span className="text-muted font-normal">{absence}</span>
      )}
    </>
  )
}

/** A term's two sides, its dictionary entry, its confidence and its verdict. */
export function TermFacts({ chunk, term, language }: TermProps): ReactNode {
  return (
    <>
      <p className="text-base font-medium">
        <Words language="en">{textOf(chunk.english, term.english)}</Words>{' '}
        <span className="text-muted">
          <Sign>→</Sign>
        </span>{' '}
        <Rendering chunk={chunk} term={term} language={language} /> <VerdictBadge verdict={term.verdict} />
      </p>
      <p className="text-muted">
        {term.found ? (
          <>
            Dictionary: <Words language={language}>{term.translation}</Words>
          </>
        ) : (
          'Not in the dictionary'
        )}
        {term.confidence !== null && ` · Confidence ${term.confidence.toFixed(2)}`}
      </p>
    </>
  )
}
