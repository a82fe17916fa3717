import { useMutation } from '@tanstack/react-query'
import type { ComponentProps, ReactNode } from 'react'
import { TaskForm } from '@/components/server/jobs/task-form.tsx'
import { useStartJob } from '@/components/server/jobs/use-jobs.ts'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { studyApi } from '@/lib/mirror/pages.ts'
import type { DesignPreview } from '@/lib/mirror/steps/design.ts'
import type { Job } from '@/lib/server/jobs/job.ts'
import { Facts, Lines } from './design-record.tsx'

/** A design cannot be taken back, so its form leads to a summary, and only that starts the job. */
export function DesignForm({ onStarted, ...form }: ComponentProps<typeof TaskForm>): ReactNode {
  const { command } = form
  const start = useStartJob(onStarted)
  const preview = useMutation({
    mutationFn: ({ study, ...options }: Job['options']) =>
      callApi<DesignPreview>(studyApi(String(study), 'preview'), { body: { command, options } }),
  })
  const error = preview.error ?? start.error
  const amends = command === 'mirror amend'
  return (
    <div className="flex flex-col gap-4">
      <TaskForm {...form} onSubmit={preview.mutate} />
      {preview.isPending && (
        <p role="status" className="text-muted">
          Checking the design…
        </p>
      )}
      {error && <Notice tone="bad">{error.message}</Notice>}
      {preview.isSuccess && (
        <ActionDialog
          title={amends ? 'Amend the design?' : 'Commit this design?'}
          action={amends ? 'Amend' : 'Commit the design'}
          look="primary"
          onConfirm={async () => start.mutate({ command, options: preview.variables })}
          onClose={preview.reset}
        >
          {/* It takes the focus, so that a second Enter commits nothing unread. */}
          <div
            role="group"
            aria-label="Summary"
            tabIndex={0}
            className="flex max-h-[60dvh] flex-col gap-3 overflow-y-auto"
          >
            {preview.data.warnings.map((warning) => (
              <Notice key={warning} tone="warn">
                {warning}
              </Notice>
            ))}
            {amends ? <Lines lines={preview.data.changes} /> : <Facts lines={preview.data.lines} />}
          </div>
          <p className="text-muted">
            {amends
              ? 'The report will show this amendment, with its date and its reason.'
              : 'After this, any change is a dated amendment that the report shows.'}
          </p>
        </ActionDialog>
      )}
    </div>
  )
}
