import type { ReactNode } from 'react'
import { Steps } from '@/components/mirror/steps.tsx'
import { studyStatus } from '@/lib/mirror/status.ts'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { loadStudy, type StudyProps } from './load.ts'

export default async function StepsPage(props: StudyProps): Promise<ReactNode> {
  const study = await loadStudy(props)
  const jobs = jobQueue()
    .list()
    .filter(({ options }) => options.study === study.name)
  return <Steps study={study} status={studyStatus(openWorkspace(), study)} jobs={jobs} />
}
