'use client'

import { useIsMutating, useQuery } from '@tanstack/react-query'
import { type ComponentType, type FormEvent, type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import type { Job } from '@/lib/server/jobs/job.ts'
import type { OfferedTask } from '@/lib/server/jobs/offered.ts'
import type { Field } from '@/lib/workspace/fields.ts'
import { OptionControl } from './option-control.tsx'
import { awaitJob } from './sent-form.ts'
import { useStartJob } from './use-jobs.ts'
import { optionsOf, typedOf, useTyped } from './use-typed.ts'
import { UPLOADING } from './use-upload.ts'

export interface PreviewProps {
  /** As they would be sent. A path is among them only once its upload is whole. */
  options: Job['options']
  /** Fills fields. Undefined empties one. */
  setOptions: (changes: Job['options']) => void
}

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
  /** For options whose values only the page knows. */
  choices?: Record<string, string[]>
  /** Drawn between the fields and the button. */
  Preview?: ComponentType<PreviewProps>
  /** Options that the preview sets. They are sent, and have no field. */
  previewed?: readonly string[]
  submitLabel?: string
  /** Called in place of starting the job. */
  onSubmit?: (options: Job['options']) => void
  /** By default, the form goes to the job's page. */
  onStarted?: (job: Job) => void
}

export function OptionsForm({
  task,
  fixed = {},
  preset = {},
  omit = [],
  needed = [],
  choices = {},
  Preview,
  previewed = [],
  submitLabel,
  onSubmit,
  onStarted,
}: Omit<TaskFormProps, 'command'> & { task: OfferedTask }): ReactNode {
  const { typed, change, isRunning, keepUntilDone, keepInHistory } = useTyped(task, fixed, preset)
  const [wasTried, setWasTried] = useState(false)
  const [showsMore, setShowsMore] = useState(false)
  const start = useStartJob(onStarted)
  const uploading = useIsMutating({ mutationKey: UPLOADING }) > 0
  const busy = uploading || start.isPending || isRunning
  const fields = task.fields
    .filter(({ key }) => !(key in fixed) && !omit.includes(key))
    .map((field) => ({
      ...field,
      required: field.required || needed.includes(field.key),
      choices: choices[field.key] ?? field.choices,
    }))
  const shown = fields.filter(({ key }) => !previewed.includes(key))
  const advanced = shown.filter((field) => field.advanced)
  const options = { ...optionsOf(fields, typed), ...fixed }
  const missing = fields.find(({ key, required }) => required && !(key in options))

  const controls = (group: Field[]): ReactNode => (
    <div className="grid gap-4 empty:hidden sm:grid-cols-2">
      {group.map((field) => (
        <OptionControl
          key={field.key}
          field={field}
          values={typed[field.key] ?? []}
          onChange={(values) => change({ [field.key]: values })}
        />
      ))}
    </div>
  )
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    if (busy) return
    setWasTried(missing !== undefined)
    if (missing) return
    awaitJob(task.command, onStarted || onSubmit ? keepUntilDone : keepInHistory)
    if (onSubmit) onSubmit(options)
    else start.mutate({ command: task.command, options })
  }
  return (
    <form
      name={task.command}
      aria-label={task.title}
      autoComplete="off"
      onSubmit={submit}
      className="flex flex-col gap-4"
    >
      {controls(shown.filter((field) => !field.advanced))}
      {advanced.length > 0 && (
        <details
          open={showsMore || advanced.some(({ key }) => key in options)}
          onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}
          // The browser cannot point at a field that is folded away.
          onInvalid={({ currentTarget }) => (currentTarget.open = true)}
        >
          <summary className="text-muted hover:text-ink w-fit">More options</summary>
          <div className="mt-4">{controls(advanced)}</div>
        </details>
      )}
      {Preview && <Preview options={options} setOptions={(changes) => change(typedOf(changes))} />}
      {wasTried && missing && (
        <Notice tone="bad">
          {missing.path
            ? `“${missing.label}” needs a file. Upload one, or choose one on the server.`
            : `Fill in “${missing.label}”.`}
        </Notice>
      )}
      {start.error && <Notice tone="bad">{start.error.message}</Notice>}
      <Button type="submit" look="primary" className="self-start" disabled={busy}>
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
