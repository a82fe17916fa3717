'use client'

import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { usePreview } from '@/components/workspace/answers/use-outbox.ts'
import type { Worksheet } from '@/lib/ratings/annotator.ts'
import type { Rating } from '@/lib/ratings/campaign.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { RatingPage } from './rating-page.tsx'

/** The annotators' page, for the owner to try. */
export function RatingPreview({ id, worksheet }: { id: string; worksheet: Worksheet }): ReactNode {
  return (
    <RatingPage
      worksheet={worksheet}
      answers={usePreview<Rating>()}
      status={<Badge tone="warn">Preview: nothing is stored</Badge>}
      isPreview
    >
      <a href={campaignPage(id)} className="link">
        Back to the campaign
      </a>
    </RatingPage>
  )
}
