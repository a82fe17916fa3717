// The process that runs one job. It takes an order from the server, and reports back until it has an outcome.
import { once } from 'node:events'
import { getPriority, setPriority } from 'node:os'
import { isInputError, messageOf } from '../../base/errors.ts'
import type { Progress } from '../../base/progress.ts'
import { TASKS } from '../../registry/tasks.ts'
import { confineTo, ReadableFiles } from '../../workspace/readable.ts'
import { runTask } from '../../workspace/task.ts'
import { type Order, type Outcome, type JobMessage, STOPPED } from './process.ts'

const REPORT_EVERY_MS = 200
const LOW_PRIORITY = 10

const server = process.ppid
let last = { stage: '', time: 0 }

function progress(update: Progress): void {
  const time = Date.now()
  if (update.stage === last.stage && time - last.time < REPORT_EVERY_MS) return
  // A busy task may not let the `disconnect` event through for a long while.
  if (process.ppid !== server) process.exit(STOPPED)
  last = { stage: update.stage, time }
  process.send!({ progress: update } satisfies JobMessage)
}

async function run({ command, options, workspace, roots }: Order): Promise<Outcome> {
  try {
    confineTo(new ReadableFiles(workspace, roots))
    const task = TASKS.find((candidate) => candidate.command === command)!
    return { state: 'done', result: await runTask(task, options, { workspace, progress }) }
  } catch (error) {
    if (!isInputError(error)) console.error(error)
    return { state: 'failed', error: messageOf(error) }
  }
}

// Exiting, unlike dying of the signal, lets a build clear its unfinished files.
for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => process.exit(STOPPED))
// Annotators come first.
if (getPriority() < LOW_PRIORITY) setPriority(LOW_PRIORITY)
const ordered = once(process, 'message')
// The wait is spent loading what the most common job needs.
await Promise.all([import('../../tables/import.ts'), import('../../input/delimited.ts')])
const [order] = (await ordered) as [Order]
process.send!({ outcome: await run(order) } satisfies JobMessage, () => process.exit(0))
