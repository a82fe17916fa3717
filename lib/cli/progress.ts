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
  let shownStage: string | undefined
  return {
    update({ stage, done, total }) {
      if (stage !== shownStage) {
        bar?.stop()
        shownStage = stage
        const format = total ? `${stage} {bar} {percentage}%, {eta_formatted} left` : `${stage} {value}`
        bar = new SingleBar({ format, clearOnComplete: true, barsize: 30 }, Presets.shades_classic)
        bar.start(total ?? Infinity, done)
      }
      bar?.update(done)
    },
    stop: () => bar?.stop(),
  }
}

function logLines(): ProgressDisplay {
  let lastShown = Date.now()
  return {
    update({ stage, done, total }) {
      if (Date.now() - lastShown < LOG_EVERY_MS) return
      lastShown = Date.now()
      console.error(`${stage}: ${total ? formatShare(done, total) : formatCount(done)}`)
    },
    stop() {},
  }
}

/** Shows progress on standard error: a bar in a terminal, and a line now and then in a log. */
export function progressDisplay(): ProgressDisplay {
  return process.stderr.isTTY ? terminalBar() : logLines()
}
