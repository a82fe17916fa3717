import type { ReactNode } from 'react'
import { NoReport, StudyReport } from '@/components/mirror/report.tsx'
import { studyViews } from '@/lib/mirror/background.ts'
import { isCommitted } from '@/lib/mirror/design.ts'
import { hasResults } from '@/lib/mirror/report/analyse.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { loadStudy, type StudyProps } from '../load.ts'

export default async function ReportPage(props: StudyProps): Promise<ReactNode> {
  const study = await loadStudy(props)
  const report = isCommitted(study) && (await studyViews.studyReport(openWorkspace(), study))
  return report && hasResults(report) ? <StudyReport report={report} /> : <NoReport study={study.name} />
}
