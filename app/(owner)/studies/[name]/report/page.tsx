import type { ReactNode } from 'react'
import { NoReport, StudyReport } from '@/components/mirror/report.tsx'
import { hasResults } from '@/lib/mirror/report/analyse.ts'
import { studyReport } from '@/lib/mirror/report/from-study.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { loadStudy, type StudyProps } from '../load.ts'

export default async function ReportPage(props: StudyProps): Promise<ReactNode> {
  const study = await loadStudy(props)
  const report = study.revisions.length > 0 && studyReport(openWorkspace(), study)
  return report && hasResults(report) ? <StudyReport report={report} /> : <NoReport study={study.name} />
}
