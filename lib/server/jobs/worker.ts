// The process that runs one job. It takes an order from the server, and reports back until it has an outcome.
import { once } from 'node:events'
import { getPriority, setPriority } from 'node:os'
import { diskFaultOf, isInputError, messageOf } from '../../base/errors.ts'
import type { Progress } from '../../base/progress.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { TASKS } from '../../registry/tasks.ts'
import { confineTo, ReadableFiles } from '../../workspace/readable.ts'
import { runTask } from '../../workspace/task.ts'
import { type Order, type Outcome, type JobMessage, STOPPED } from './process.ts'

const REPORT_EVERY_MS = 200
const LOW_PRIORITY = 10

const server = process.ppid
let last: Partial<Progress> & { time: number } = { time: 0 }

function progress(update: Progress): void {
  const time = Date.now()
  if (update.stage === last.stage && update.waiting === last.waiting && time - last.time < REPORT_EVERY_MS)
    return
  // A busy task may not let the `disconnect` event through for a long while.
  if (process.ppid !== server) process.exit(STOPPED)
  last = { ...update, time }
  process.send!({ progress: update } satisfies JobMessage)
}

async function run({ command, options, askFirst, workspace, roots }: Order): Promise<Outcome> {
  let stranded: Outcome['stranded']
  async function beforeReplacing(dataset: Dataset): Promise<void> {
    const { findStranded } = await import('../stranded.ts')
    const work = await findStranded(dataset, workspace, 'replace')
    for (const sentence of work) console.error(`Replacing ${dataset.name}: ${sentence}`)
    if (!askFirst || work.length === 0) return
    stranded = { dataset: dataset.name, work }
    throw new Error('The replacement is not confirmed.')
  }
  try {
    confineTo(new ReadableFiles(workspace, roots))
    const task = TASKS.find((candidate) => candidate.command === command)!
    return { state: 'done', result: await runTask(task, options, { workspace, progress, beforeReplacing }) }
  } catch (error) {
    if (stranded) return { state: 'unconfirmed', stranded }
    if (!isInputError(error)) console.error(error)
    const fault = diskFaultOf(error)
    return { state: 'failed', error: fault ? `The job stopped, since the disk ${fault}.` : messageOf(error) }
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
