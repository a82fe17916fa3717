'use client'

import { useMutation, useQuery } from '@tanstack/react-query'
import { ArrowRight, RotateCw } from 'lucide-react'
import dynamic from 'next/dynamic'
import Link from 'next/link'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { StrandedWork } from '@/components/workspace/stranded-work.tsx'
import { callApi } from '@/lib/base/api.ts'
import { formPage, isActive, type Job, type JobState } from '@/lib/server/jobs/job.ts'
import { formatDuration, StageProgress, StateBadge } from './job-state.tsx'
import { resendForm } from './sent-form.ts'
import { POLL_MS, useJob, useStartJob } from './use-jobs.ts'

const EXPLANATIONS: Partial<Record<JobState, string>> = {
  queued: 'Waiting for earlier jobs to end.',
  cancelled: 'It was stopped before it ended. No dataset has been replaced.',
  interrupted: 'It was stopped before it ended, as happens when the server stops. You can run it again.',
  unconfirmed: 'Nothing has been replaced yet.',
}

// Loaded on demand, since the pages that can show a job seldom do.
const Markdown = dynamic(() => import('@/components/ui/markdown.tsx'))

function JobLog({ job }: { job: Job }): ReactNode {
  const [open, setOpen] = useState(false)
  const { data, error } = useQuery({
    queryKey: ['job', job.id, 'log', job.state],
    queryFn: () => callApi<{ log: string }>(`/api/jobs/${job.id}/log`),
    enabled: open,
    placeholderData: (earlier) => earlier,
    refetchInterval: isActive(job) && 3 * POLL_MS,
  })
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="text-muted hover:text-ink mb-2 w-fit">Log</summary>
      <pre
        role="group"
        aria-label="Log"
        tabIndex={0}
        className="bg-wash max-h-96 overflow-auto rounded-md p-3 text-xs leading-relaxed wrap-anywhere whitespace-pre-wrap"
      >
        {error?.message ?? (data ? data.log || 'Nothing yet.' : 'Loading…')}
      </pre>
    </details>
  )
}

interface JobProgressProps {
  id: string
  initial?: Job
  /** Called once the job has succeeded. */
  onDone?: (job: Job) => void
  /** Given the new job after "Run again". By default, that goes to the new job's page. */
  onRestarted?: (job: Job) => void
}

/** A job as it runs and once it has ended: its progress, its result or error, its log, and what can be done next. */
export function JobProgress({ id, initial, onDone, onRestarted }: JobProgressProps): ReactNode {
  const { data: job, error } = useJob(id, initial)
  const restart = useStartJob(onRestarted)
  const cancel = useMutation({
    mutationFn: (jobId: string) => callApi(`/api/jobs/${jobId}/cancel`, { method: 'POST' }),
  })
  const reportDone = useEffectEvent(() => job && onDone?.(job))
  const done = job?.state === 'done'
  useEffect(() => {
    if (done) reportDone()
  }, [done, id])

  if (!job) return error ? <Notice tone="bad">{error.message}</Notice> : <Loading>Loading the job</Loading>
  const { command, options, state, result, stranded, startedAt, endedAt } = job
  const fault = error ?? restart.error ?? cancel.error
  const cancelling = cancel.variables === id && !cancel.isError
  return (
    <div className="flex flex-col gap-3">
      <p role="status" className="text-muted flex flex-wrap items-center gap-2">
        <StateBadge job={job} />
        {EXPLANATIONS[state]}
        {done && `Took ${formatDuration((Date.parse(endedAt!) - Date.parse(startedAt!)) / 1000)}.`}
      </p>
      {state === 'running' && <StageProgress progress={job.progress} />}
      {job.error && <Notice tone="bad">{job.error}</Notice>}
      {stranded && <StrandedWork title={`Replace ${stranded.dataset}?`} work={stranded.work} />}
      {result && (
        <div role="group" aria-label="Result">
          <Markdown>{result.summary}</Markdown>
        </div>
      )}
      {fault && <Notice tone="warn">{fault.message}</Notice>}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {isActive(job) && (
          <Button once disabled={cancelling} onClick={() => cancel.mutate(id)}>
            {cancelling ? 'Cancelling…' : 'Cancel'}
          </Button>
        )}
        {result?.page && !onDone && (
          <Link href={result.page} className={buttonClass('primary')}>
            Open the result <ArrowRight />
          </Link>
        )}
        {stranded && (
          <Button
            once
            look="danger"
            disabled={restart.isPending}
            onClick={() => restart.mutate({ command, options, askFirst: false })}
          >
            Replace it
          </Button>
        )}
        {!isActive(job) && !done && !stranded && (
          <Button
            once
            look={state === 'failed' ? 'plain' : 'primary'}
            disabled={restart.isPending}
            onClick={() => resendForm(command) || restart.mutate({ command, options })}
          >
            <RotateCw /> Run again
          </Button>
        )}
        {(onDone ? state === 'failed' : !isActive(job)) && (
          <Link href={`${formPage(command)}?job=${id}`} className={buttonClass()}>
            Change the options
          </Link>
        )}
      </div>
      <JobLog job={job} />
    </div>
  )
}
