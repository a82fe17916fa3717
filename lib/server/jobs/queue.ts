import { appendFileSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, Refusal } from '../../base/errors.ts'
import type { Progress } from '../../base/progress.ts'
import { clearLeftovers } from '../../workspace/datasets.ts'
import { randomId } from '../../workspace/links.ts'
import type { ReadableFiles } from '../../workspace/readable.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { isActive, type Job } from './job.ts'
import { checkRequest } from './offered.ts'
import { paceKeeper } from './pace.ts'
import { JobProcess, type Outcome } from './process.ts'
import { deleteJob, loadJob, loadJobs, saveJob } from './store.ts'
import { clearAbandonedUploads, removeUploadsOf } from './uploads.ts'

const MAX_WAITING = 1000

const now = (): string => new Date().toISOString()

/** Runs jobs one at a time, in the order given. */
export class JobQueue {
  readonly readable: ReadableFiles
  readonly #workspace: Workspace
  /** The running job, then those that wait. Progress lives only here, so that it never competes with ratings for the disk. */
  readonly #active = new Map<string, Job>()
  #cancelRunning: AbortController | undefined
  /** Started ahead, since that takes as long as a small import. */
  #idle: JobProcess | undefined

  constructor(workspace: Workspace, readable: ReadableFiles) {
    this.#workspace = workspace
    this.readable = readable
    clearLeftovers(workspace)
    clearAbandonedUploads(workspace, this.list())
    this.#startIdle()
  }

  submit(command: string, options: Job['options']): Job {
    const { title } = checkRequest(command, options, this.readable)
    if (this.#active.size >= MAX_WAITING) throw new Refusal(429, `${MAX_WAITING} jobs are waiting already.`)
    const job: Job = {
      id: randomId(),
      command,
      title,
      options,
      state: 'queued',
      createdAt: now(),
    }
    saveJob(this.#workspace, job)
    this.#active.set(job.id, job)
    if (!this.#cancelRunning) void this.#runAll()
    return job
  }

  list(): Job[] {
    return loadJobs(this.#workspace).map((job) => this.#current(job))
  }

  find(id: string): Job | undefined {
    const job = loadJob(this.#workspace, id)
    return job && this.#current(job)
  }

  get(id: string): Job {
    const job = this.find(id)
    if (!job) throw new Refusal(404, `There is no job ${id}.`)
    return job
  }

  logFile(job: Job): string {
    return join(this.#workspace.root, 'jobs', `${job.id}.log`)
  }

  cancel(id: string): Job {
    const job = this.get(id)
    if (job.state === 'running') this.#cancelRunning?.abort()
    else if (job.state === 'queued') this.#end(job, { state: 'cancelled' })
    return job
  }

  /** Forgets a job, with its log and the uploads that no other job or study names. What it made stays. */
  remove(id: string): void {
    const job = this.get(id)
    if (isActive(job)) throw new Refusal(409, 'The job has not ended. Cancel it first.')
    deleteJob(this.#workspace, id)
    rmSync(this.logFile(job), { force: true })
    removeUploadsOf(this.#workspace, job, this.list())
  }

  /** A job that is stored as unfinished, and is not in this queue, belonged to a server that has stopped. */
  #current(stored: Job): Job {
    return this.#active.get(stored.id) ?? (isActive(stored) ? { ...stored, state: 'interrupted' } : stored)
  }

  async #runAll(): Promise<void> {
    // A map's iterator also visits what is added meanwhile.
    for (const job of this.#active.values()) {
      this.#cancelRunning = new AbortController()
      const outcome = await this.#run(job, this.#cancelRunning.signal).catch((error: unknown): Outcome => ({
        state: 'failed',
        error: messageOf(error),
      }))
      this.#end(job, outcome)
    }
    this.#cancelRunning = undefined
    this.#startIdle()
  }

  #startIdle(): void {
    survive('start a process for the next job', () => (this.#idle = new JobProcess(this.#workspace)))
  }

  async #run(job: Job, cancel: AbortSignal): Promise<Outcome> {
    const { command, options } = job
    const workspace = this.#workspace
    saveJob(workspace, Object.assign(job, { state: 'running', startedAt: now() }))
    this.#log(job, `Started ${command} ${JSON.stringify(options)}`)
    const withTimeLeft = paceKeeper()
    const onProgress = (update: Progress): void => {
      if (update.stage !== job.progress?.stage) this.#log(job, update.stage)
      job.progress = withTimeLeft(update)
    }
    const jobProcess = this.#idle?.isAlive ? this.#idle : new JobProcess(workspace)
    const outcome = await jobProcess.run(
      { command, options, workspace, roots: this.readable.roots },
      { onOutput: (bytes) => this.#appendToLog(job, bytes), onProgress, cancel },
    )
    if (outcome.state !== 'done') clearLeftovers(workspace)
    return outcome
  }

  #end(job: Job, outcome: Outcome): void {
    Object.assign(job, outcome, { progress: undefined, endedAt: now() })
    this.#active.delete(job.id)
    this.#log(job, [`Ended: ${job.state}`, job.error ?? job.result?.summary].filter(Boolean).join('\n'))
    survive('save a job', () => saveJob(this.#workspace, job))
  }

  #log(job: Job, text: string): void {
    this.#appendToLog(job, `${now()} ${text}\n`)
  }

  #appendToLog(job: Job, output: string | Buffer): void {
    survive('write a job’s log', () => {
      mkdirSync(join(this.#workspace.root, 'jobs'), { recursive: true })
      appendFileSync(this.logFile(job), output)
    })
  }
}

/** A job can fill the disk or the memory, and that must not stop the server. */
function survive(what: string, attempt: () => void): void {
  try {
    attempt()
  } catch (error) {
    console.error(`hexapla: could not ${what}: ${messageOf(error)}`)
  }
}
