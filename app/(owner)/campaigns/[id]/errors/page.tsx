import type { Metadata } from 'next'
import Link from 'next/link'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { JudgementRow } from '@/components/ratings/item-notes.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { Page } from '@/components/ui/page.tsx'
import { counted } from '@/lib/base/format.ts'
import { campaignViews } from '@/lib/ratings/background.ts'
import { campaignPage, errorsPage } from '@/lib/ratings/pages.ts'
import { scaleOf } from '@/lib/ratings/scales.ts'
import { findCampaign } from '@/lib/ratings/store.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Errors' }

interface Props {
  params: Promise<{ id: string }>
  searchParams: Promise<{ category?: string; system?: string; page?: string }>
}

export default async function ErrorsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const workspace = openWorkspace()
  const campaign = findCampaign(workspace, (await params).id) ?? notFound()
  const { category = notFound(), system, page: asked = '' } = await searchParams
  const page = Math.max(1, Number.parseInt(asked) || 1)
  const { judgements, errors, pages } = await campaignViews.errorsOf(workspace, campaign.id, {
    category,
    system,
    page,
  })
  return (
    <Page
      title={system ? `${category} in ${system}` : category}
      lead={`${counted(errors, 'error')}${pages > 1 ? `, page ${page} of ${pages}` : ''}.`}
      actions={
        <Link href={campaignPage(campaign.id)} className={buttonClass()}>
          Back to the campaign
        </Link>
      }
    >
      <ol>
        {judgements.map((judgement, index) => (
          <JudgementRow key={index} judgement={judgement} scale={scaleOf(campaign)} />
        ))}
      </ol>
      {page < pages && (
        <Link
          href={`${errorsPage(campaign.id, { category, system })}&page=${page + 1}`}
          className="link w-fit"
        >
          Next page
        </Link>
      )}
    </Page>
  )
}
