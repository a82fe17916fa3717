'use client'

import type { ReactNode } from 'react'
import { CopyButton } from '@/components/workspace/answers/copy-button.tsx'
import { SaveStatus } from '@/components/workspace/answers/save-status.tsx'
import { useOutbox } from '@/components/workspace/answers/use-outbox.ts'
import type { Assignment } from '@/lib/ratings/annotator.ts'
import type { Rating } from '@/lib/ratings/campaign.ts'
import { CompletionCode } from './completion-code.tsx'
import { RatingPage } from './rating-page.tsx'

/** An annotator's own page. */
export function RatingSession({ assignment }: { assignment: Assignment }): ReactNode {
  const { link, path, name, hasCode, snapshot } = assignment
  const answers = useOutbox<Rating>(`/api/rate/${link}`, snapshot)
  return (
    <RatingPage
      worksheet={assignment}
      answers={answers}
      status={<SaveStatus state={answers} />}
      reward={hasCode && <CompletionCode link={link} />}
    >
      <p>
        You are <bdi>{name}</bdi>. Your link resumes on any device. The time that you spend on each item is
        recorded.
      </p>
      <CopyButton text={() => window.location.origin + path}>Copy my link</CopyButton>
    </RatingPage>
  )
}
