import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { RatingSession } from '@/components/ratings/session.tsx'
import { assignmentOf } from '@/lib/ratings/annotator.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Rate translations', robots: 'noindex' }

export default async function RatePage({
  params,
}: {
  params: Promise<{ link: string }>
}): Promise<ReactNode> {
  return <RatingSession assignment={assignmentOf(openWorkspace(), (await params).link)} />
}
