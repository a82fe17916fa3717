import { rmSync } from 'node:fs'
import { messageOf, Refusal } from '../../base/errors.ts'
import type { Progress } from '../../base/progress.ts'
import { clearLeftovers } from '../../workspace/datasets.ts'
import { randomId } from '../../workspace/links.ts'
import type { ReadableFiles } from '../../workspace/readable.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { inFormWords } from './form-words.ts'
import { isActive, type Job, type JobRequest } from './job.ts'
import { appendToLog, logFile, survive } from './log.ts'
import { checkRequest, subjectsOf } from './offered.ts'
import { Pace } from './pace.ts'
import { JobProcess, type Outcome } from './process.ts'
import { deleteJob, loadJob, loadJobs, saveJob } from './store.ts'
import { clearAbandonedUploads, removeUploadsOf, type Upload, uploadsOf } from './uploads.ts'

const MAX_QUEUED = 1000
const MAX_RUNNING = 8

const now = (): string => new Date().toISOString()

/**
 * Runs jobs in the order given, one at a time. While that one waits for another machine, a job on something else
 * may start.
 */
export class JobQueue {
  readonly readable: ReadableFiles
  readonly #workspace: Workspace
  /** Running and queued, in the order given. */
  readonly #active = new Map<string, Job>()
  /** Those whose end is not on disk, as on a full one, where they would seem interrupted. */
  readonly #unsaved = new Map<string, Job>()
  /** Progress lives only here, so that it never competes with ratings for the disk. */
  readonly #running = new Map<string, { cancel: AbortController; pace: Pace }>()
  /** Started ahead, since that takes as long as a small import. */
  #idle: JobProcess | undefined

  constructor(workspace: Workspace, readable: ReadableFiles) {
    this.#workspace = workspace
    this.readable = readable
    clearLeftovers(workspace)
    clearAbandonedUploads(workspace, this.list())
    this.#advance()
  }

  submit(request: JobRequest): Job {
    const { title } = checkRequest(request.command, request.options, this.readable)
    if (this.#active.size >= MAX_QUEUED) throw new Refusal(429, `${MAX_QUEUED} jobs are waiting already.`)
    const job: Job = { id: randomId(), ...request, title, state: 'queued', createdAt: now() }
    saveJob(this.#workspace, job)
    this.#active.set(job.id, job)
    this.#advance()
    return this.#current(job)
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

  cancel(id: string): Job {
    const job = this.#active.get(id)
    if (job?.state === 'queued') this.#end(job, { state: 'cancelled' })
    else this.#running.get(id)?.cancel.abort()
    return this.get(id)
  }

  /** The uploads that would go with a job: those that no other job or study names. */
  uploadsOf(id: string): Upload[] {
    return uploadsOf(this.#workspace, this.get(id), this.list())
  }

  /** Forgets a job, with its log and its uploads. What it made stays. */
  remove(id: string): void {
    const job = this.get(id)
    if (isActive(job)) throw new Refusal(409, 'The job has not ended. Cancel it first.')
    deleteJob(this.#workspace, id)
    this.#unsaved.delete(id)
    rmSync(logFile(this.#workspace, job), { force: true })
    removeUploadsOf(this.#workspace, job, this.list())
  }

  /** A job as people see it. One that is stored as unfinished, and is not in this queue, had its server stop. */
  #current(stored: Job): Job {
    const job: Job =
      this.#active.get(stored.id) ??
      this.#unsaved.get(stored.id) ??
      (isActive(stored) ? { ...stored, state: 'interrupted' } : stored)
    const { id, command, error, result } = job
    return {
      ...job,
      subjects: subjectsOf(job),
      progress: this.#running.get(id)?.pace.current(),
      error: error && inFormWords(error, command),
      result: result && { ...result, summary: inFormWords(result.summary, command) },
    }
  }

  /** The first queued job that has no subject in common with one before it. */
  #next(): Job | undefined {
    const taken = new Set<string>()
    for (const job of this.#active.values()) {
      const subjects = subjectsOf(job)
      if (job.state === 'queued' && !subjects.some((subject) => taken.has(subject))) return job
      for (const subject of subjects) taken.add(subject)
    }
  }

  #advance(): void {
    const running = [...this.#running.values()]
    if (running.length >= MAX_RUNNING || running.some(({ pace }) => !pace.current()?.waiting)) return
    const job = this.#next()
    if (job) {
      void this.#run(job)
        .catch((error: unknown): Outcome => ({ state: 'failed', error: messageOf(error) }))
        .then((outcome) => this.#end(job, outcome))
    } else if (running.length === 0 && !this.#idle) {
      survive('start a process for the next job', () => (this.#idle = new JobProcess(this.#workspace)))
    }
  }

  async #run(job: Job): Promise<Outcome> {
    const { command, options, askFirst } = job
    const [workspace, cancel, pace] = [this.#workspace, new AbortController(), new Pace()]
    this.#running.set(job.id, { cancel, pace })
    saveJob(workspace, Object.assign(job, { state: 'running', startedAt: now() }))
    this.#log(job, `Started ${command} ${JSON.stringify(options)}`)
    const onProgress = (update: Progress): void => {
      const earlier = pace.current()
      if (update.stage !== earlier?.stage) this.#log(job, update.stage)
      if (update.waiting && !earlier?.waiting) this.#log(job, update.waiting)
      pace.record(update)
      this.#advance()
    }
    const jobProcess = this.#idle?.isAlive ? this.#idle : new JobProcess(workspace)
    this.#idle = undefined
    const outcome = await jobProcess.run(
      { command, options, askFirst, workspace, roots: this.readable.roots },
      { onOutput: (bytes) => appendToLog(workspace, job, bytes), onProgress, cancel: cancel.signal },
    )
    if (outcome.state !== 'done') clearLeftovers(workspace)
    return outcome
  }

  #end(job: Job, outcome: Outcome): void {
    Object.assign(job, outcome, { endedAt: now() })
    this.#active.delete(job.id)
    this.#running.delete(job.id)
    this.#log(job, [`Ended: ${job.state}`, job.error ?? job.result?.summary].filter(Boolean).join('\n'))
    this.#unsaved.set(job.id, job)
    survive('save a job', () => {
      for (const ended of this.#unsaved.values()) {
        saveJob(this.#workspace, ended)
        this.#unsaved.delete(ended.id)
      }
    })
    this.#advance()
  }

  #log(job: Job, text: string): void {
    appendToLog(this.#workspace, job, `${now()} ${text}\n`)
  }
}
