'use client'

import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'
import { CopyButton } from '@/components/workspace/answers/copy-button.tsx'
import { onSingleClick } from '@/components/workspace/answers/presses.ts'
import { counted } from '@/lib/base/format.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import { campaignApi } from '@/lib/ratings/pages.ts'
import type { DashboardView } from '@/lib/ratings/views.ts'

interface OpenLinkProps {
  campaign: Campaign
  link: NonNullable<DashboardView['openLink']>
  origin: string | undefined
}

export function OpenLink({
  campaign: { id, crowd },
  link: { path, visitors, places },
  origin,
}: OpenLinkProps): ReactNode {
  const { mutate, error } = useChange()
  const set = (closed: boolean): ReturnType<typeof onSingleClick> =>
    onSingleClick(() => mutate({ path: `${campaignApi(id)}/crowd`, method: 'PATCH', body: { closed } }))
  return (
    <Section
      title="Open link"
      lead="Whoever has it can take a place, and gets a link of their own. Those who have started can go on after it is closed."
    >
      <div className="flex flex-wrap items-center gap-2">
        <p className="me-auto">
          {counted(visitors, 'visitor')} so far, and {counted(places, 'place')} left.
        </p>
        {/* The badge takes the place of the button that closes, so that no second press can undo the first. */}
        {crowd!.closed ? (
          <>
            <Button onClick={set(false)}>Let people in again</Button>
            <Badge tone="bad">Closed to new people</Badge>
          </>
        ) : (
          <>
            <CopyButton text={() => (origin ?? window.location.origin) + path}>Copy the open link</CopyButton>
            <Button onClick={set(true)}>Close the open link</Button>
          </>
        )}
      </div>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </Section>
  )
}
