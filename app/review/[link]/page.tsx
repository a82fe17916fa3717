import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ReviewSession } from '@/components/gloss/review/session.tsx'
import { ORDERS } from '@/lib/gloss/review/queues.ts'
import { assignmentOf } from '@/lib/gloss/review/reviewer.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Review terms', robots: 'noindex' }

interface Props {
  params: Promise<{ link: string }>
  searchParams: Promise<{ order?: string }>
}

export default async function ReviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ link }, query] = await Promise.all([params, searchParams])
  const order = ORDERS.find((name) => name === query.order) ?? 'sample'
  return <ReviewSession assignment={await assignmentOf(openWorkspace(), link, order)} />
}
