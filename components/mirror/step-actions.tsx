'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect, useState } from 'react'
import { JobProgress } from '@/components/server/jobs/job-progress.tsx'
import { TaskForm } from '@/components/server/jobs/task-form.tsx'
import { useJob, useStartJob } from '@/components/server/jobs/use-jobs.ts'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { isActive, type Job } from '@/lib/server/jobs/job.ts'

export interface StepAction {
  label: string
  command: string
  primary?: boolean
  /** Without a form, the job starts at once. */
  form?: { omit?: string[]; submitLabel?: string }
}

interface StepActionsProps {
  study: string
  actions: StepAction[]
  /** The step's last job, if it is under way or was interrupted. */
  unfinished?: Job
  /** Links to set beside the buttons. */
  children?: ReactNode
}

/** A job until it succeeds. However it ends, the page is fetched again, since it may have saved some work. */
function StepJob({
  job,
  onEnded,
  onRestarted,
}: {
  job: Job
  onEnded: (job: Job) => void
  onRestarted: (job: Job) => void
}): ReactNode {
  const router = useRouter()
  const { data = job } = useJob(job.id, job)
  const ended = !isActive(data)
  useEffect(() => {
    if (ended) router.refresh()
  }, [ended, router])
  return <JobProgress id={job.id} onDone={onEnded} onRestarted={onRestarted} />
}

/** The buttons of one step, with the form and the job that they open. */
export function StepActions({ study, actions, unfinished, children }: StepActionsProps): ReactNode {
  const [open, setOpen] = useState<string>()
  const [job, setJob] = useState(unfinished)
  const start = useStartJob(setJob)
  const shown = actions.find(({ label }) => label === open)
  function choose({ label, command, form }: StepAction): void {
    setOpen(form && label !== open ? label : undefined)
    if (!form) start.mutate({ command, options: { study } })
  }
  return (
    <>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {actions.map((action) => (
          <Button
            key={action.label}
            look={action.primary && !shown ? 'primary' : 'plain'}
            aria-expanded={action.form && action === shown}
            onClick={() => choose(action)}
          >
            {action.label}
          </Button>
        ))}
        {children}
      </div>
      {shown && (
        <div className="border-t pt-4">
          <TaskForm command={shown.command} fixed={{ study }} onStarted={setJob} {...shown.form} />
        </div>
      )}
      {start.error && <Notice tone="bad">{start.error.message}</Notice>}
      {job && <StepJob key={job.id} job={job} onEnded={() => setOpen(undefined)} onRestarted={setJob} />}
    </>
  )
}
