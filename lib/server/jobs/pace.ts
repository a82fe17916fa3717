import type { Progress } from '../../base/progress.ts'
import type { JobProgress } from './job.ts'

const SETTLED_AFTER_MS = 1000

/** Gives a function that adds the time left to each report of progress. */
export function paceKeeper(): (update: Progress, now?: number) => JobProgress {
  // A resumed stage begins with work done already, which says nothing of its pace.
  let start: (Progress & { time: number }) | undefined
  return (update, now = Date.now()) => {
    if (update.stage !== start?.stage || update.done < start.done) start = { ...update, time: now }
    const [elapsed, advanced] = [now - start.time, update.done - start.done]
    if (!update.total || advanced === 0 || elapsed < SETTLED_AFTER_MS) return update
    return { ...update, secondsLeft: Math.ceil(((update.total - update.done) * elapsed) / advanced / 1000) }
  }
}
