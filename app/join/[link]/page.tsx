import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { InvitationPage } from '@/components/ratings/invitation.tsx'
import { invitationOf } from '@/lib/ratings/crowd.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Rate translations', robots: 'noindex' }

export default async function JoinPage({
  params,
}: {
  params: Promise<{ link: string }>
}): Promise<ReactNode> {
  return <InvitationPage invitation={invitationOf(openWorkspace(), (await params).link)} />
}
