import type { Progress } from '../../base/progress.ts'
import type { TaskResult } from '../../workspace/task.ts'

export type JobState = 'queued' | 'running' | 'done' | 'failed' | 'cancelled' | 'interrupted'

export interface JobProgress extends Progress {
  /** For this stage, at its pace so far. */
  secondsLeft?: number
}

/** One run of a task in the app. Times are ISO 8601. */
export interface Job {
  id: string
  command: string
  title: string
  /** As given, without the defaults. */
  options: Record<string, unknown>
  state: JobState
  createdAt: string
  startedAt?: string
  endedAt?: string
  progress?: JobProgress
  result?: TaskResult
  error?: string
}

export function isActive({ state }: Job): boolean {
  return state === 'queued' || state === 'running'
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
