import { notFound } from 'next/navigation'
import type { Study } from '@/lib/mirror/design.ts'
import { findStudy } from '@/lib/mirror/store.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export interface StudyProps {
  params: Promise<{ name: string }>
}

export async function loadStudy({ params }: StudyProps): Promise<Study> {
  return findStudy(openWorkspace(), decodeURIComponent((await params).name)) ?? notFound()
}
