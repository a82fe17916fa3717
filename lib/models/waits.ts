import type { OnProgress, Progress } from '../base/progress.ts'

/** How long the work must stand still before its progress says why. */
const PATIENCE_MS = 5000
const TICK_MS = 1000

/** Awaits `work`. `describe` says what holds it up, given the seconds since it began. */
export type Wait = <Result>(work: Promise<Result>, describe: (seconds: number) => string) => Promise<Result>

/** The context with a `wait`, whose longest wait is added to the last progress whenever that stands still. */
export function withWaits<Context extends { progress: OnProgress }>(
  context: Context,
): Context & { wait: Wait } {
  const waits = new Set<{ since: number; describe: (seconds: number) => string }>()
  let last: Progress = { stage: 'Starting', done: 0 }
  let movedAt = 0
  let shown = false
  let timer: NodeJS.Timeout | undefined

  function report(): void {
    const [oldest] = waits
    const now = Date.now()
    const stalled = oldest && now - Math.max(oldest.since, movedAt) >= PATIENCE_MS
    if (stalled)
      context.progress({ ...last, waiting: oldest.describe(Math.round((now - oldest.since) / 1000)) })
    else if (shown) context.progress(last)
    shown = Boolean(stalled)
  }

  return {
    ...context,
    progress(update: Progress) {
      last = update
      movedAt = Date.now()
      context.progress(update)
    },
    async wait(work, describe) {
      const entry = { since: Date.now(), describe }
      if (waits.add(entry).size === 1) timer = setInterval(report, TICK_MS)
      try {
        return await work
      } finally {
        waits.delete(entry)
        if (waits.size === 0) clearInterval(timer)
        report()
      }
    },
  }
}
