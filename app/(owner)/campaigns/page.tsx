import type { Metadata } from 'next'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { CampaignList } from '@/components/ratings/campaign-list.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { Page } from '@/components/ui/page.tsx'
import { campaignViews } from '@/lib/ratings/background.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Ratings' }

export default async function CampaignsPage(): Promise<ReactNode> {
  const campaigns = await campaignViews.listOverviews(openWorkspace())
  return (
    <Page
      title="Ratings"
      lead="A campaign asks people how much of a source’s meaning a translation keeps."
      actions={
        <Link href="/campaigns/new" className={buttonClass('primary')}>
          New campaign
        </Link>
      }
    >
      <CampaignList campaigns={campaigns} />
    </Page>
  )
}
