'use client'

import type { ReactNode } from 'react'
import { CopyButton } from '@/components/workspace/answers/copy-button.tsx'
import { SaveStatus } from '@/components/workspace/answers/save-status.tsx'
import { useOutbox } from '@/components/workspace/answers/use-outbox.ts'
import type { Assignment } from '@/lib/ratings/annotator.ts'
import type { Rating } from '@/lib/ratings/campaign.ts'
import { RatingPage } from './rating-page.tsx'

/** An annotator's own page. */
export function RatingSession({ assignment }: { assignment: Assignment }): ReactNode {
  const { link, path, name, snapshot } = assignment
  const answers = useOutbox<Rating>(`/api/rate/${link}`, snapshot)
  return (
    <RatingPage worksheet={assignment} answers={answers} status={<SaveStatus state={answers} />}>
      <p>
        You are <bdi>{name}</bdi>. Your link resumes on any device.
      </p>
      <CopyButton text={() => window.location.origin + path}>Copy my link</CopyButton>
    </RatingPage>
  )
}
