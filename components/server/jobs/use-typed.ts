import { useSearchParams } from 'next/navigation'
import { changeUrl } from '@/components/ui/url-state.ts'
import { saveDraft, useDraft } from '@/components/ui/use-draft.ts'
import { isActive, type Job } from '@/lib/server/jobs/job.ts'
import type { OfferedTask } from '@/lib/server/jobs/offered.ts'
import type { Field } from '@/lib/workspace/fields.ts'
import { useJob } from './use-jobs.ts'

/** Each field's values, as typed. */
export type Typed = Record<string, string[]>

interface Draft {
  typed: Typed
  /** The job that was started with just these values. */
  job?: string
}

export function typedOf(options: Job['options']): Typed {
  return Object.fromEntries(
    Object.entries(options).map(([key, value]) => [key, [value ?? []].flat().map(String)]),
  )
}

/** An empty field is left out, so that the schema's default applies, as it does on the command line. */
export function optionsOf(fields: readonly Field[], typed: Typed): Job['options'] {
  const entries = fields.flatMap(({ key, type, many }) => {
    const values = (typed[key] ?? [])
      .filter((text) => text.trim() !== '')
      .map((text) => (type === 'number' ? Number(text) : type === 'boolean' ? text === 'true' : text))
    return values.length === 0 ? [] : [[key, many ? values : values[0]] as const]
  })
  return Object.fromEntries(entries)
}

interface TypedForm {
  typed: Typed
  change: (changes: Typed) => void
  /** Whether a job with these very values is under way. */
  isRunning: boolean
  /** For a form that stays beside its job: it is emptied once that has succeeded. */
  keepUntilDone: (job: Job) => void
  /** For a form that is left for its job's page: Back finds it filled, and a new visit finds it empty. */
  keepInHistory: (job: Job) => void
}

/** What is typed into a task's form, kept apart for each dataset or study, and for each way of filling it at first. */
export function useTyped(task: OfferedTask, fixed: Job['options'], preset: Job['options']): TypedForm {
  const subject = task.fields.filter(({ positional }) => positional).map(({ key }) => fixed[key])
  const keyOf = (origin: unknown): string => JSON.stringify([task.command, subject, origin])
  const initial: Draft = { typed: typedOf(preset) }
  const [draft, setDraft, clear] = useDraft(keyOf(useSearchParams().get('job') ?? preset), initial)
  const { data: job } = useJob(draft.job)
  const typedIn = (current: Draft): Typed => (current.job && job?.state === 'done' ? initial : current).typed
  const typed = typedIn(draft)
  return {
    typed,
    change: (changes) => setDraft((current) => ({ typed: { ...typedIn(current), ...changes } })),
    isRunning: draft.job !== undefined && job !== undefined && isActive(job),
    keepUntilDone: ({ id }) => setDraft({ typed, job: id }),
    keepInHistory({ id }) {
      saveDraft(keyOf(id), { typed } satisfies Draft)
      changeUrl({ job: id }, 'replace')
      clear()
    },
  }
}
