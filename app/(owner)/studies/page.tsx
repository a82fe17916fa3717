import type { Metadata } from 'next'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { StudyList } from '@/components/mirror/study-list.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { Page } from '@/components/ui/page.tsx'
import { getStudy, studyNames } from '@/lib/mirror/store.ts'
import { formPage } from '@/lib/server/jobs/job.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Studies' }

export default function StudiesPage(): ReactNode {
  const workspace = openWorkspace()
  return (
    <Page
      title="Studies"
      lead="A model may score lower on a translated test because it is weaker in that language, or because translation harmed the test. A mirror study tells which, by translating the other way."
      actions={
        <Link href={formPage('mirror items', { new: true })} className={buttonClass('primary')}>
          New study
        </Link>
      }
    >
      <StudyList studies={studyNames(workspace).map((name) => getStudy(workspace, name))} />
    </Page>
  )
}
