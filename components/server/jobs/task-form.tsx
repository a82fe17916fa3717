'use client'

import { useIsMutating, useQuery } from '@tanstack/react-query'
import { type FormEvent, type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import type { Job } from '@/lib/server/jobs/job.ts'
import type { OfferedTask } from '@/lib/server/jobs/offered.ts'
import type { Field } from '@/lib/workspace/fields.ts'
import { OptionControl } from './option-control.tsx'
import { useStartJob } from './use-jobs.ts'
import { UPLOADING } from './use-upload.ts'

type Typed = Record<string, string[]>

interface TaskFormProps {
  /** The words after `hexapla`. */
  command: string
  /** Options that are sent as they stand, and not shown. */
  fixed?: Job['options']
  /** Options that fill their fields at first. */
  preset?: Job['options']
  /** Options that are neither shown nor sent. */
  omit?: readonly string[]
  /** Options that the command can do without, but this form cannot. */
  needed?: readonly string[]
  submitLabel?: string
  /** By default, the form goes to the job's page. */
  onStarted?: (job: Job) => void
}

/** An empty field is left out, so that the schema's default applies, as it does on the command line. */
function optionsOf(fields: readonly Field[], typed: Typed): Job['options'] {
  const entries = fields.flatMap(({ key, type, many }) => {
    const values = (typed[key] ?? [])
      .filter((text) => text.trim() !== '')
      .map((text) => (type === 'number' ? Number(text) : type === 'boolean' ? text === 'true' : text))
    return values.length === 0 ? [] : [[key, many ? values : values[0]] as const]
  })
  return Object.fromEntries(entries)
}

export function OptionsForm({
  task,
  fixed = {},
  preset = {},
  omit = [],
  needed = [],
  submitLabel,
  onStarted,
}: Omit<TaskFormProps, 'command'> & { task: OfferedTask }): ReactNode {
  const [typed, setTyped] = useState<Typed>(() =>
    Object.fromEntries(Object.entries(preset).map(([key, value]) => [key, [value ?? []].flat().map(String)])),
  )
  const start = useStartJob(onStarted)
  const uploading = useIsMutating({ mutationKey: UPLOADING }) > 0
  const fields = task.fields.filter(({ key }) => !(key in fixed) && !omit.includes(key))
  const advanced = fields.filter((field) => field.advanced)

  const controls = (shown: Field[]): ReactNode => (
    <div className="grid gap-4 empty:hidden sm:grid-cols-2">
      {shown.map((field) => (
        <OptionControl
          key={field.key}
          field={{ ...field, required: field.required || needed.includes(field.key) }}
          values={typed[field.key] ?? []}
          onChange={(values) => setTyped((earlier) => ({ ...earlier, [field.key]: values }))}
        />
      ))}
    </div>
  )
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    start.mutate({ command: task.command, options: { ...optionsOf(fields, typed), ...fixed } })
  }
  return (
    <form aria-label={task.title} onSubmit={submit} className="flex flex-col gap-4">
      {controls(fields.filter((field) => !field.advanced))}
      {advanced.length > 0 && (
        <details open={advanced.some(({ key }) => key in preset)}>
          <summary className="text-muted hover:text-ink w-fit">More options</summary>
          <div className="mt-4">{controls(advanced)}</div>
        </details>
      )}
      {start.error && <Notice tone="bad">{start.error.message}</Notice>}
      <Button type="submit" look="primary" className="self-start" disabled={uploading || start.isPending}>
        {uploading ? 'Uploading…' : (submitLabel ?? task.title)}
      </Button>
    </form>
  )
}

/** The form of any task, made from its schema. Sending it starts a job. */
export function TaskForm({ command, ...props }: TaskFormProps): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['tasks'],
    queryFn: () => callApi<{ tasks: OfferedTask[] }>('/api/tasks'),
  })
  if (error) return <Notice tone="bad">{error.message}</Notice>
  if (!data) return <Loading>Loading the form</Loading>
  const task = data.tasks.find((candidate) => candidate.command === command)
  if (!task) return <Notice tone="bad">“{command}” runs only on the command line.</Notice>
  return <OptionsForm key={command} task={task} {...props} />
}
