import { Fragment, type ReactNode } from 'react'
import type { Job } from '@/lib/server/jobs/job.ts'
import { offeredTask } from '@/lib/server/jobs/offered.ts'

export function JobOptions({ job: { command, options } }: { job: Job }): ReactNode {
  const fields = offeredTask(command)?.fields
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-1">
      {Object.entries(options).map(([key, value]) => (
        <Fragment key={key}>
          <dt className="text-muted">{fields?.find((field) => field.key === key)?.label ?? key}</dt>
          <dd className="wrap-anywhere whitespace-pre-wrap">
            {typeof value === 'boolean' ? (value ? 'Yes' : 'No') : [value].flat().join('\n')}
          </dd>
        </Fragment>
      ))}
    </dl>
  )
}
