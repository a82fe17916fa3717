import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { ReviewPreview } from '@/components/gloss/review/session.tsx'
import { orderNamed } from '@/lib/gloss/review/queues.ts'
import { workOf } from '@/lib/gloss/review/reviewer.ts'
import { listReviews } from '@/lib/gloss/review/store.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Preview of a review' }

interface Props {
  params: Promise<{ id: string }>
  searchParams: Promise<{ order?: string }>
}

export default async function PreviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams])
  const [workspace, order] = [openWorkspace(), orderNamed(query.order)]
  const review = listReviews(workspace).find((candidate) => candidate.id === id) ?? notFound()
  return <ReviewPreview order={order} work={await workOf(workspace, review, order)} />
}
