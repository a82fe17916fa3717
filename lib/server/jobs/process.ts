import { type ChildProcess, fork } from 'node:child_process'
import { extname, join } from 'node:path'
import type { Progress } from '../../base/progress.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import type { Job, JobRequest } from './job.ts'

/** The exit code of a worker that was asked to stop. */
export const STOPPED = 143
const WORKER = join(import.meta.dirname, `worker${extname(import.meta.filename)}`)
const GRACE_MS = 3000

export interface Order extends JobRequest {
  workspace: Workspace
  /** The folders that it may read. */
  roots: string[]
}
export type Outcome = Pick<Job, 'state' | 'result' | 'error' | 'stranded'>
export type JobMessage = { progress: Progress } | { outcome: Outcome }

interface Watch {
  /** Given whatever the task prints. */
  onOutput: (bytes: Buffer) => void
  onProgress: (update: Progress) => void
  cancel: AbortSignal
}

function outcomeOfDeath(code: number | null, signal: string | null): Outcome {
  if (code === STOPPED || signal === 'SIGINT' || signal === 'SIGTERM') return { state: 'interrupted' }
  const error =
    signal === 'SIGKILL'
      ? 'The system killed the job, most likely for want of memory.'
      : `The job crashed (${signal ?? `exit code ${code}`}). Its log may have the cause.`
  return { state: 'failed', error }
}

/** A process for one job, so that the server stays quick and outlives any crash. It loads its code while it waits. */
export class JobProcess {
  readonly #child: ChildProcess
  readonly #death: Promise<Outcome>

  constructor(workspace: Workspace) {
    // Relative paths in the options are the workspace's.
    this.#child = fork(WORKER, { cwd: workspace.root, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] })
    this.#death = new Promise((resolve) => {
      this.#child.on('close', (code, signal) => resolve(outcomeOfDeath(code, signal)))
      this.#child.on('error', ({ message }) => resolve({ state: 'failed', error: message }))
    })
  }

  get isAlive(): boolean {
    return this.#child.connected
  }

  async run(order: Order, { onOutput, onProgress, cancel }: Watch): Promise<Outcome> {
    const child = this.#child
    let outcome: Outcome | undefined
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', onOutput)
    child.on('message', (report: JobMessage) => {
      if ('progress' in report) onProgress(report.progress)
      else outcome = report.outcome
    })
    cancel.addEventListener('abort', () => {
      child.kill('SIGTERM')
      setTimeout(() => child.kill('SIGKILL'), GRACE_MS).unref()
    })
    // If the child has died already, its death tells why.
    child.send(order, () => {})
    const death = await this.#death
    return outcome ?? (cancel.aborted ? { state: 'cancelled' } : death)
  }
}
