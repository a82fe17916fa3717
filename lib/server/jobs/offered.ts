import { basename } from 'node:path'
import { Refusal } from '../../base/errors.ts'
import { TASKS } from '../../registry/tasks.ts'
import { type Field, fieldsOf } from '../../workspace/fields.ts'
import type { ReadableFiles } from '../../workspace/readable.ts'
import { parseOptions, type Task } from '../../workspace/task.ts'
import type { JobRequest } from './job.ts'

/** A task as the app offers it: without the options that name a place to write. */
export interface OfferedTask extends Pick<Task, 'command' | 'title' | 'description'> {
  fields: Field[]
}

let offered: OfferedTask[] | undefined

export function offeredTasks(): OfferedTask[] {
  return (offered ??= TASKS.flatMap(({ command, title, description, options }) => {
    const fields = fieldsOf(options)
    if (fields.some(({ path, required }) => path === 'write' && required)) return []
    return { command, title, description, fields: fields.filter(({ path }) => path !== 'write') }
  }))
}

export function offeredTask(command: string): OfferedTask | undefined {
  return offeredTasks().find((task) => task.command === command)
}

/** What a job works on: the name that it gives its result, and what its command takes by position. */
export function subjectsOf({ command, options }: JobRequest): string[] {
  const positional = offeredTask(command)?.fields.filter((field) => field.positional) ?? []
  const values = ['name', ...positional.map(({ key }) => key)].flatMap((key) => options[key] ?? [])
  return [...new Set(values.map((value) => basename(String(value))))]
}

/** Checks a request for a job as the command would, and also that it keeps to the files that the app may touch. */
export function checkRequest(
  command: string,
  options: Record<string, unknown>,
  readable: ReadableFiles,
): Task {
  const task = TASKS.find((candidate) => candidate.command === command)
  if (!task) throw new Refusal(400, `There is no task "${command}". GET /api/tasks lists them.`)
  const fields = fieldsOf(task.options)
  const parsed = parseOptions(
    task.options,
    options,
    (key) => fields.find((field) => field.key === key)?.label ?? key,
  )
  for (const { key, path } of fields) {
    if (!path || parsed[key] === undefined) continue
    if (path === 'write')
      throw new Refusal(403, `"${key}" is for the command line: a job writes only into the workspace.`)
    for (const value of [parsed[key]].flat()) readable.check(String(value))
  }
  return task
}
