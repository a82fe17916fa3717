import type { ReactNode } from 'react'
import { Badge, type Tone } from '@/components/ui/badge.tsx'
import { Notice, ProgressBar } from '@/components/ui/status.tsx'
import { formatCount, formatShare, headingOf } from '@/lib/base/format.ts'
import type { Job, JobProgress, JobState } from '@/lib/server/jobs/job.ts'

const TONES: Record<JobState, Tone> = {
  queued: 'neutral',
  running: 'accent',
  done: 'good',
  failed: 'bad',
  cancelled: 'neutral',
  interrupted: 'warn',
  unconfirmed: 'warn',
}

export function formatDuration(seconds: number): string {
  const minutes = Math.round(seconds / 60)
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

export function StateBadge({ job: { state } }: { job: Job }): ReactNode {
  return <Badge tone={TONES[state]}>{headingOf(state)}</Badge>
}

export function StageProgress({
  progress = { stage: 'Starting', done: 0 },
}: {
  progress?: JobProgress
}): ReactNode {
  const { stage, done, total, secondsLeft, waiting } = progress
  return (
    <div className="flex flex-col gap-1.5">
      <p className="flex flex-wrap justify-between gap-x-4">
        <span>{stage}</span>
        <span className="text-muted tabular-nums">
          {total ? formatShare(done, total) : done > 0 && formatCount(done)}
          {secondsLeft !== undefined && ` · about ${formatDuration(secondsLeft)} left`}
        </span>
      </p>
      <ProgressBar label={stage} done={done} total={total ?? 0} />
      {waiting && <Notice tone="warn">{waiting}</Notice>}
    </div>
  )
}
