'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { JobProgress } from '@/components/server/jobs/job-progress.tsx'
import { useStartJob } from '@/components/server/jobs/use-jobs.ts'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { datasetPage } from '@/lib/dataset/links.ts'

/** Imports a folder that was dropped into the workspace, and opens it. */
export function ImportDroppedFolder({ name }: { name: string }): ReactNode {
  const [jobId, setJobId] = useState<string>()
  const start = useStartJob(({ id }) => setJobId(id))
  const router = useRouter()
  if (jobId) {
    return (
      <JobProgress
        id={jobId}
        onRestarted={({ id }) => setJobId(id)}
        onDone={({ result }) => router.push(result?.page ?? datasetPage(name))}
      />
    )
  }
  return (
    <>
      <p className="text-muted flex-1">
        Opening this folder repacks and indexes its data. Its files as they are now move to{' '}
        <code>originals/</code> in the workspace.
      </p>
      {start.error && <Notice tone="bad">{start.error.message}</Notice>}
      <Button
        once
        look="primary"
        className="self-start"
        disabled={start.isPending}
        onClick={() => start.mutate({ command: 'import', options: { files: [`datasets/${name}`] } })}
      >
        Import and open
      </Button>
    </>
  )
}
