'use client'

import { useRouter } from 'next/navigation'
import { type ComponentProps, type ReactNode, useEffect, useRef, useState, useTransition } from 'react'
import { JobProgress } from '@/components/server/jobs/job-progress.tsx'
import { TaskForm } from '@/components/server/jobs/task-form.tsx'
import { useJob, useStartJob } from '@/components/server/jobs/use-jobs.ts'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useDraft } from '@/components/ui/use-draft.ts'
import { isActive, type Job } from '@/lib/server/jobs/job.ts'
import { DesignForm } from './design-form.tsx'

const REFRESH_MS = 1500

export interface StepAction {
  label: string
  command: string
  primary?: boolean
  /** Without a form, the job starts at once. */
  form?: Omit<ComponentProps<typeof TaskForm>, 'command'>
  /** Shows what the design would be, and asks before it starts. */
  confirmsDesign?: boolean
}

interface StepActionsProps {
  study: string
  step: string
  actions: StepAction[]
  /** The step's last job, if it is under way or left work undone. */
  unfinished?: Job
  /** Links to set beside the buttons. */
  children?: ReactNode
}

interface StepJobProps {
  job: Job
  onDone: () => void
  onRestarted: (job: Job) => void
}

/** A job saves its work as it goes, so the page is fetched again while it runs, and however it ends. */
function StepJob({ job, onDone, onRestarted }: StepJobProps): ReactNode {
  const router = useRouter()
  const { data = job } = useJob(job.id, job)
  const [isRefreshing, startRefresh] = useTransition()
  const active = isActive(data)
  const done = data.progress?.done
  const refreshed = useRef({ time: 0, done })
  useEffect(() => {
    if (!active || isRefreshing || done === refreshed.current.done) return
    const refresh = (): void => {
      refreshed.current = { time: Date.now(), done }
      startRefresh(() => router.refresh())
    }
    const timer = setTimeout(refresh, Math.max(0, refreshed.current.time + REFRESH_MS - Date.now()))
    return () => clearTimeout(timer)
  }, [active, done, isRefreshing, router])

  const justEnded = isActive(job) && !active
  useEffect(() => {
    if (justEnded) router.refresh()
  }, [justEnded, router])
  return <JobProgress id={job.id} onDone={() => justEnded && onDone()} onRestarted={onRestarted} />
}

/** The buttons of one step, with the form and the job that they open. */
export function StepActions({ study, step, actions, unfinished, children }: StepActionsProps): ReactNode {
  const [open, setOpen, close] = useDraft(`study ${study} ${step}`, '')
  const [job, setJob] = useState(unfinished)
  const start = useStartJob(setJob)
  const shown = actions.find(({ label }) => label === open)
  const Form = shown?.confirmsDesign ? DesignForm : TaskForm
  function choose({ label, command, form }: StepAction): void {
    setOpen(form && label !== open ? label : '')
    if (!form) start.mutate({ command, options: { study } })
  }
  return (
    <>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {actions.map((action) => (
          <Button
            key={action.label}
            look={action.primary && !shown ? 'primary' : 'plain'}
            once={!action.form}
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
          <Form
            {...shown.form}
            command={shown.command}
            fixed={{ study, ...shown.form?.fixed }}
            onStarted={setJob}
          />
        </div>
      )}
      {start.error && <Notice tone="bad">{start.error.message}</Notice>}
      {job && <StepJob key={job.id} job={job} onDone={close} onRestarted={setJob} />}
    </>
  )
}
