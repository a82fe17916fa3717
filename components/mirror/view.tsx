import { FlaskConical } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import type { DatasetProps, KindView } from '@/components/dataset/kind-view.ts'
import { PlainRow } from '@/components/tables/plain-row.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { isDatasetOf } from '@/lib/mirror/design.ts'
import { itemsPage } from '@/lib/mirror/pages.ts'
import { findStudy } from '@/lib/mirror/store.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

/** A paired suite may have come from another workspace, without its study. */
function StudyLink({ dataset }: DatasetProps): ReactNode {
  const study = findStudy(openWorkspace(), String(dataset.manifest.options.study))
  if (!study || !isDatasetOf(study, dataset)) return null
  return (
    <Link href={itemsPage(study.name)} prefetch={false} className={buttonClass()}>
      <FlaskConical aria-hidden />
      Open the study
    </Link>
  )
}

export const mirrorView: KindView = { Row: PlainRow, Actions: StudyLink }
