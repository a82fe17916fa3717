import { type ReactNode, useEffect, useRef } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { onSingleClick } from '@/components/workspace/answers/presses.ts'
import type { Practice } from '@/lib/ratings/campaign.ts'

interface FeedbackProps {
  practice: Practice
  score: number | undefined
  onContinue: () => void
}

/** What the owner says of a practice item, once it has been answered. */
export function Feedback({ practice: { feedback, expected }, score, onContinue }: FeedbackProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    button.current!.focus({ preventScroll: true })
    window.scrollTo({ top: 0 })
  }, [])
  const isRight = expected && score !== undefined && expected[0] <= score && score <= expected[1]
  const title =
    expected && (isRight ? 'That is right.' : `We expected ${[...new Set(expected)].join(' to ')}.`)
  return (
    <div role="status">
      <Notice tone={expected ? (isRight ? 'good' : 'warn') : 'neutral'} title={title}>
        <p dir="auto">{feedback}</p>
        <Button ref={button} className="mt-2" onClick={onSingleClick(onContinue)}>
          Continue
        </Button>
      </Notice>
    </div>
  )
}
