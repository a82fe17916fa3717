'use client'

import { useMutation, useQuery } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { listed } from '@/lib/base/format.ts'
import { isActive, type Job, jobPage } from '@/lib/server/jobs/job.ts'
import { StageProgress, StateBadge } from './job-state.tsx'
import { POLL_MS } from './use-jobs.ts'

const moment = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** The name that the job was given, or else its first input. */
function subjectOf({ options }: Job): string {
  const subject = [options.name ?? Object.values(options)[0] ?? []].flat()
  return listed(
    subject.map((path) => String(path).split(/[/\\]/).at(-1)!),
    3,
  )
}

function JobRow({ job, onRemove }: { job: Job; onRemove: () => void }): ReactNode {
  return (
    <li className="flex flex-col gap-2 py-2.5">
      <div className="flex items-center gap-3">
        <Link href={jobPage(job.id)} className="min-w-0 flex-1 wrap-anywhere hover:underline">
          <span className="font-medium">{job.title}</span>{' '}
          <span className="text-muted">{subjectOf(job)}</span>
        </Link>
        <time dateTime={job.createdAt} className="text-muted text-xs tabular-nums max-sm:hidden">
          {moment.format(new Date(job.createdAt))}
        </time>
        <span className="w-20 text-end">
          <StateBadge job={job} />
        </span>
        <Button
          look="quiet"
          disabled={isActive(job)}
          title="Remove this job and its uploads. What it made stays."
          aria-label={`Remove the job ${job.title} ${subjectOf(job)}`}
          onClick={onRemove}
        >
          <Trash2 />
        </Button>
      </div>
      {job.state === 'running' && <StageProgress progress={job.progress} />}
    </li>
  )
}

export function JobList(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['jobs'],
    queryFn: () => callApi<{ jobs: Job[] }>('/api/jobs'),
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data?.jobs.some(isActive) ? 2 : 10) * POLL_MS,
  })
  const remove = useMutation({
    mutationFn: (id: string) => callApi(`/api/jobs/${id}`, { method: 'DELETE' }),
    onSuccess: () => refetch(),
  })
  const fault = error ?? remove.error
  return (
    <>
      {fault && <Notice tone="bad">{fault.message}</Notice>}
      {!data && !error && <Loading>Loading the jobs</Loading>}
      {data?.jobs.length === 0 && (
        <p className="text-muted py-6 text-center">No jobs yet. Those that you start appear here.</p>
      )}
      <ul className="divide-y empty:hidden">
        {data?.jobs.map((job) => (
          <JobRow key={job.id} job={job} onRemove={() => remove.mutate(job.id)} />
        ))}
      </ul>
    </>
  )
}
