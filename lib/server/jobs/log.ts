import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf } from '../../base/errors.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import type { Job } from './job.ts'

/** A job can fill the disk or the memory, and that must not stop the server. */
export function survive(what: string, attempt: () => void): void {
  try {
    attempt()
  } catch (error) {
    console.error(`hexapla: could not ${what}: ${messageOf(error)}`)
  }
}

export function logFile(workspace: Workspace, { id }: Job): string {
  return join(workspace.root, 'jobs', `${id}.log`)
}

export function appendToLog(workspace: Workspace, job: Job, output: string | Buffer): void {
  const file = logFile(workspace, job)
  survive('write a job’s log', () => {
    mkdirSync(dirname(file), { recursive: true })
    appendFileSync(file, output)
  })
}
