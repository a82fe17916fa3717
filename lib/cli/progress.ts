import { createRequire } from 'node:module'
import type { SingleBar } from 'cli-progress'
import { formatCount, formatShare } from '../base/format.ts'
import type { Progress } from '../base/progress.ts'

const LOG_EVERY_MS = 5000

export interface ProgressDisplay {
  update(progress: Progress): void
  stop(): void
}

function terminalBar(): ProgressDisplay {
  const { SingleBar, Presets } = createRequire(import.meta.url)(
    'cli-progress',
  ) as typeof import('cli-progress')
  let bar: SingleBar | undefined
  let shown: Pick<Progress, 'stage' | 'waiting'> | undefined
  return {
    update({ stage, done, total, waiting }) {
      if (stage !== shown?.stage || !waiting !== !shown.waiting) {
        bar?.stop()
        shown = { stage, waiting }
        const amount = total ? `${stage} {bar} {percentage}%` : `${stage} {value}`
        const format = waiting ? `${amount}. {waiting}` : total ? `${amount}, {eta_formatted} left` : amount
        bar = new SingleBar({ format, clearOnComplete: true, barsize: 30 }, Presets.shades_classic)
        bar.start(total ?? Infinity, done, { waiting })
      }
      bar?.update(done, { waiting })
    },
    stop: () => bar?.stop(),
  }
}

function logLines(): ProgressDisplay {
  let lastShown = Date.now()
  let wasWaiting = false
  return {
    update({ stage, done, total, waiting }) {
      const beginsToWait = waiting && !wasWaiting
      wasWaiting = Boolean(waiting)
      if (!beginsToWait && Date.now() - lastShown < LOG_EVERY_MS) return
      lastShown = Date.now()
      console.error(
        `${stage}: ${total ? formatShare(done, total) : formatCount(done)}${waiting ? `. ${waiting}` : ''}`,
      )
    },
    stop() {},
  }
}

/** Shows progress on standard error: a bar in a terminal, and a line now and then in a log. */
export function progressDisplay(): ProgressDisplay {
  return process.stderr.isTTY ? terminalBar() : logLines()
}
