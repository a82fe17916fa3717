import type { ReactNode } from 'react'
import { Badge, type Tone } from '@/components/ui/badge.tsx'
import { Words } from '@/components/ui/passage.tsx'
import { Sign } from '@/components/ui/sign.tsx'
import { headingOf } from '@/lib/base/format.ts'
import { textOf } from '@/lib/base/words.ts'
import type { ReviewedChunk, ReviewedTerm, Verdict } from '@/lib/gloss/review/verdicts.ts'

const VERDICT_TONES: Record<Verdict, Tone> = {
  accepted: 'good',
  rejected: 'bad',
  moved: 'warn',
  added: 'accent',
}

export function VerdictBadge({ verdict }: { verdict?: Verdict }): ReactNode {
  return verdict && <Badge tone={VERDICT_TONES[verdict]}>{headingOf(verdict)}</Badge>
}

export interface TermProps {
  chunk: ReviewedChunk
  term: ReviewedTerm
  language: string
}

export function Rendering({ chunk, term, language }: TermProps): ReactNode {
  if (!term.bracketed) return <span className="text-muted font-normal">no brackets</span>
  return <Words language={language}>{textOf(chunk.twi, term.twi!)}</Words>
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
