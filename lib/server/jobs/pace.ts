import type { Progress } from '../../base/progress.ts'
import type { JobProgress } from './job.ts'

const SETTLED_AFTER_MS = 1000
/** An estimate is withdrawn after a silence of this long, or of as many usual steps, whichever is longer. */
const STALE_AFTER_MS = 10_000
const STALE_AFTER_STEPS = 3

type Report = Progress & { time: number }

/** Tells the time left in a stage from its reports of progress. */
export class Pace {
  /** A resumed stage begins with work done already, which says nothing of its pace. */
  #first: Report | undefined
  #latest: Progress | undefined
  #advancedAt = 0

  record(update: Progress, now = Date.now()): void {
    if (update.stage !== this.#first?.stage || update.done < this.#first.done)
      this.#first = { ...update, time: now }
    if (update.done !== this.#latest?.done) this.#advancedAt = now
    this.#latest = update
  }

  current(now = Date.now()): JobProgress | undefined {
    const [first, latest] = [this.#first, this.#latest]
    if (!first || !latest?.total || latest.waiting || latest.done === first.done) return latest
    const elapsed = this.#advancedAt - first.time
    const step = elapsed / (latest.done - first.done)
    const isStale = now - this.#advancedAt > Math.max(STALE_AFTER_MS, STALE_AFTER_STEPS * step)
    if (elapsed < SETTLED_AFTER_MS || isStale) return latest
    return { ...latest, secondsLeft: Math.ceil(((latest.total - latest.done) * step) / 1000) }
  }
}
