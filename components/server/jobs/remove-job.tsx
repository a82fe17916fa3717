import { useMutation } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { sum } from '@/lib/base/collections.ts'
import { counted, formatBytes, listed } from '@/lib/base/format.ts'
import { isActive, type Job, subjectOf } from '@/lib/server/jobs/job.ts'
import type { Upload } from '@/lib/server/jobs/uploads.ts'

/** Removes a job from the list, and asks first if uploaded files would go with it. */
export function RemoveJob({ job, onRemoved }: { job: Job; onRemoved: () => Promise<unknown> }): ReactNode {
  const url = `/api/jobs/${job.id}`
  async function remove(): Promise<void> {
    await callApi(url, { method: 'DELETE' })
    await onRemoved()
  }
  const {
    mutate,
    reset,
    isPending,
    error,
    data: uploads = [],
  } = useMutation({
    async mutationFn() {
      const { uploads } = await callApi<{ uploads: Upload[] }>(`${url}/uploads`)
      if (uploads.length === 0) await remove()
      return uploads
    },
  })
  return (
    <>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <Button
        once
        look="quiet"
        disabled={isActive(job)}
        title="Remove this job. What it made stays."
        aria-label={`Remove the job ${job.title} ${subjectOf(job)}`}
        onClick={() => isPending || mutate()}
      >
        <Trash2 />
      </Button>
      {uploads.length > 0 && (
        <ActionDialog
          title="Remove the job and its upload?"
          action="Remove both"
          look="danger"
          onConfirm={remove}
          onClose={reset}
        >
          <p className="wrap-anywhere">
            This deletes {counted(uploads.length, 'uploaded file')} (
            {formatBytes(sum(uploads, ({ bytes }) => bytes))}) from the server:{' '}
            {listed(
              uploads.map(({ path }) => path.split('/').at(-1)!),
              6,
            )}
            . What the job made stays.
          </p>
        </ActionDialog>
      )}
    </>
  )
}
