import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { AuditReviewerPage } from '@/components/audit/reviewer-page.tsx'
import { ReviewSession } from '@/components/gloss/review/session.tsx'
import { auditedHash } from '@/lib/audit/decisions.ts'
import { orderNamed } from '@/lib/gloss/review/queues.ts'
import { assignmentOf } from '@/lib/gloss/review/reviewer.ts'
import { getLink } from '@/lib/workspace/links.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

interface Props {
  params: Promise<{ link: string }>
  searchParams: Promise<{ order?: string }>
}

const isForAudit = (link: string): boolean => auditedHash(getLink(openWorkspace(), link)) !== undefined

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: isForAudit((await params).link) ? 'Review rows' : 'Review terms', robots: 'noindex' }
}

export default async function ReviewPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ link }, query] = await Promise.all([params, searchParams])
  if (isForAudit(link)) return <AuditReviewerPage link={link} />
  return <ReviewSession assignment={await assignmentOf(openWorkspace(), link, orderNamed(query.order))} />
}
