import { Globe, Hammer, Upload } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { StrandedOutputs } from '@/components/evaluation/stranded-outputs.tsx'
import { StrandedReviews } from '@/components/gloss/owner/stranded.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { Page } from '@/components/ui/page.tsx'
import { DatasetList } from '@/components/workspace/dataset-list.tsx'
import { listDatasets } from '@/lib/server/datasets.ts'
import { formPage } from '@/lib/server/jobs/job.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

const actions = (
  <>
    <Link href="/jobs" className={buttonClass()}>
      <Hammer /> Build
    </Link>
    <Link href={formPage('import')} className={buttonClass('primary')}>
      <Upload /> Import
    </Link>
  </>
)

export default async function HomePage(): Promise<ReactNode> {
  const datasets = await listDatasets(openWorkspace())
  const folders = datasets.flatMap((dataset) => ('problem' in dataset ? [] : dataset.folder))
  const publish = folders.length > 0 && (
    <Link href={formPage('publish', { folders })} prefetch={false} className={buttonClass()}>
      <Globe /> Publish
    </Link>
  )
  return (
    <Page
      title="Datasets"
      actions={
        <>
          {publish}
          {actions}
        </>
      }
    >
      <DatasetList datasets={datasets} />
      <StrandedReviews />
      <StrandedOutputs />
    </Page>
  )
}
