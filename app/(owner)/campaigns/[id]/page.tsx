import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { Dashboard } from '@/components/ratings/dashboard.tsx'
import { campaignViews } from '@/lib/ratings/background.ts'
import { findCampaign } from '@/lib/ratings/store.ts'
import { sharedOrigin } from '@/lib/server/address.ts'
import { listReadable } from '@/lib/server/datasets.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

interface Props {
  params: Promise<{ id: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: findCampaign(openWorkspace(), (await params).id)?.title }
}

export default async function CampaignPage({ params }: Props): Promise<ReactNode> {
  const workspace = openWorkspace()
  const { id, dataset } = findCampaign(workspace, (await params).id) ?? notFound()
  const same = (await listReadable(workspace)).filter(({ manifest }) => manifest.hash === dataset.hash)
  const current = same.find(({ name }) => name === dataset.name) ?? same[0]
  const view = await campaignViews.dashboardOf(workspace, id)
  return <Dashboard view={view} origin={sharedOrigin()} datasetName={current?.name} />
}
