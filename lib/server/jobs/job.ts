import { listed } from '../../base/format.ts'
import type { Progress } from '../../base/progress.ts'
import type { TaskResult } from '../../workspace/task.ts'

export type JobState = 'queued' | 'running' | 'done' | 'failed' | 'cancelled' | 'interrupted' | 'unconfirmed'

export interface JobProgress extends Progress {
  /** For this stage, at its pace so far. */
  secondsLeft?: number
}

export interface JobRequest {
  command: string
  /** As given, without the defaults. */
  options: Record<string, unknown>
  /** End as `unconfirmed`, rather than replace a dataset and strand work. */
  askFirst?: boolean
}

/** One run of a task in the app. Times are ISO 8601. */
export interface Job extends JobRequest {
  id: string
  title: string
  /** The names of the datasets, studies and files that it works on. */
  subjects?: string[]
  state: JobState
  createdAt: string
  startedAt?: string
  endedAt?: string
  progress?: JobProgress
  result?: TaskResult
  error?: string
  /** Why it is unconfirmed: the dataset that it would replace, and the work at stake. */
  stranded?: { dataset: string; work: string[] }
}

export function isActive({ state }: Job): boolean {
  return state === 'queued' || state === 'running'
}

export function subjectOf({ options, subjects = [] }: Job): string {
  const [first, ...rest] = subjects
  return options.name && rest.length > 0 ? `${first}, from ${listed(rest, 3)}` : listed(subjects, 3)
}

export function jobPage(id: string): string {
  return `/jobs/${id}`
}

/** The page with a task's form. Each option in `values` fills its field. */
export function formPage(command: string, values: Record<string, unknown> = {}): string {
  const query = new URLSearchParams(
    Object.entries(values).flatMap(([key, value]) => [value].flat().map((item) => [key, String(item)])),
  ).toString()
  return `/jobs/new/${command.replaceAll(' ', '/')}${query && `?${query}`}`
}
