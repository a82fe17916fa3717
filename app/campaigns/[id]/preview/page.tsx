import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { RatingPreview } from '@/components/ratings/preview.tsx'
import { previewOf } from '@/lib/ratings/annotator.ts'
import { findCampaign } from '@/lib/ratings/store.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Preview' }

export default async function PreviewPage({
  params,
}: {
  params: Promise<{ id: string }>
}): Promise<ReactNode> {
  const workspace = openWorkspace()
  const campaign = findCampaign(workspace, (await params).id) ?? notFound()
  return <RatingPreview id={campaign.id} worksheet={previewOf(workspace, campaign)} />
}
