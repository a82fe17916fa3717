import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ReviewSession } from '@/components/gloss/review/session.tsx'
import { orderNamed } from '@/lib/gloss/review/queues.ts'
import { assignmentOf } from '@/lib/gloss/review/reviewer.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Review terms', robots: 'noindex' }

interface Props {
  params: Promise<{ link: string }>
  searchParams: Promise<{ order?: string }>
}

export default async function ReviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ link }, query] = await Promise.all([params, searchParams])
  return <ReviewSession assignment={await assignmentOf(openWorkspace(), link, orderNamed(query.order))} />
}
