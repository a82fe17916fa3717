import type { z } from 'zod'
import { InputError } from '../base/errors.ts'
import type { OnProgress } from '../base/progress.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { checkPaths } from './paths.ts'
import { plainWording } from './option-errors.ts'
import { openWorkspace, type Workspace } from './workspace.ts'

export interface TaskContext {
  workspace: Workspace
  progress: OnProgress
  /** The paths that the task was given to read. `runTask` sets them. */
  inputs?: readonly string[]
  /** Called before the work that will replace a dataset. It can stop that work by throwing. */
  beforeReplacing?: (dataset: Dataset) => Promise<void>
}

export interface TaskResult<Data = unknown> {
  /** For people: printed by the command, and shown by the job. */
  summary: string
  /** For programs: printed by `--json`, and returned by the library. */
  data: Data
  /** The path of the page that shows the result, if one does. */
  page?: string
}

/**
 * One piece of work, declared once. The command's flags, the route's validation and the form all come from
 * `options`.
 *
 * `run` imports its code when called, marked `webpackIgnore`: commands then start quickly, and the app, which
 * only reads the schema, bundles none of it.
 */
export interface Task<Schema extends z.ZodObject = z.ZodObject, Data = unknown> {
  /** The words after `hexapla`. */
  command: string
  title: string
  description: string
  options: Schema
  run(options: z.output<Schema>, context: TaskContext): Promise<TaskResult<Data>>
}

export function defineTask<Schema extends z.ZodObject, Data>(task: Task<Schema, Data>): Task<Schema, Data> {
  return task
}

/** Validates what a user gave. `nameOf` spells an option as that user knows it. */
export function parseOptions<Schema extends z.ZodObject>(
  schema: Schema,
  input: unknown,
  nameOf: (key: string) => string = (key) => key,
): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: plainWording })
  if (parsed.success) return parsed.data
  const problems = parsed.error.issues.map(({ path: [key], message }) =>
    key === undefined ? message : `${nameOf(String(key))}: ${message}`,
  )
  throw new InputError(problems.join('\n'))
}

export async function runTask<Schema extends z.ZodObject, Data>(
  task: Task<Schema, Data>,
  input: z.input<Schema>,
  { workspace = openWorkspace(), progress = () => {}, beforeReplacing }: Partial<TaskContext> = {},
  nameOf?: (key: string) => string,
): Promise<TaskResult<Data>> {
  const options = parseOptions(task.options, input, nameOf)
  const inputs = checkPaths(task.options, options)
  return task.run(options, { workspace, progress, inputs, beforeReplacing })
}
