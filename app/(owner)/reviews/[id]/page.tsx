import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { StrandedVerdicts } from '@/components/gloss/owner/stranded.tsx'
import { listReviews } from '@/lib/gloss/review/store.ts'
import { readVerdictRows } from '@/lib/gloss/review/verdict-table.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Stranded verdicts' }

export default async function StrandedPage({
  params,
}: {
  params: Promise<{ id: string }>
}): Promise<ReactNode> {
  const [{ id }, workspace] = [await params, openWorkspace()]
  const review = listReviews(workspace).find((candidate) => candidate.id === id) ?? notFound()
  return <StrandedVerdicts review={review} rows={await readVerdictRows(workspace, review)} />
}
