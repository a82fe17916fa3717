'use client'

import { useQuery } from '@tanstack/react-query'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { isActive, type Job, jobPage, subjectOf } from '@/lib/server/jobs/job.ts'
import { StageProgress, StateBadge } from './job-state.tsx'
import { RemoveJob } from './remove-job.tsx'
import { POLL_MS } from './use-jobs.ts'

const moment = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

function JobRow({ job, onRemoved }: { job: Job; onRemoved: () => Promise<unknown> }): ReactNode {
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
        <span className="w-24 text-end">
          <StateBadge job={job} />
        </span>
        <RemoveJob job={job} onRemoved={onRemoved} />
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
  return (
    <>
      {error && <Notice tone="bad">{error.message}</Notice>}
      {!data && !error && <Loading>Loading the jobs</Loading>}
      {data?.jobs.length === 0 && (
        <p className="text-muted py-6 text-center">No jobs yet. Those that you start appear here.</p>
      )}
      <ul className="divide-y empty:hidden">
        {data?.jobs.map((job) => (
          <JobRow key={job.id} job={job} onRemoved={refetch} />
        ))}
      </ul>
    </>
  )
}
