import type { ReactNode } from 'react'
import { Steps } from '@/components/mirror/steps.tsx'
import { studyViews } from '@/lib/mirror/background.ts'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { loadStudy, type StudyProps } from './load.ts'

export default async function StepsPage(props: StudyProps): Promise<ReactNode> {
  const study = await loadStudy(props)
  const jobs = jobQueue()
    .list()
    .filter(({ options, createdAt }) => options.study === study.name && createdAt >= (study.startedAt ?? ''))
  return <Steps study={study} view={await studyViews.stepsView(openWorkspace(), study)} jobs={jobs} />
}
