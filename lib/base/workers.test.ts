import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import type { ChainWorker } from '../chains/worker.ts'
import { fileWith } from '../testing/files.ts'
import { withWorkers } from './workers.ts'

// The late reply would be an uncaught error, which fails the run.
test('work that fails while a reply is on its way ends in its own error alone', async () => {
  const file = { path: fileWith('lines.en', 'one two\n'), counter: new Int32Array(1) }
  const failing = withWorkers(new URL('../chains/worker', import.meta.url), 1, async (call: ChainWorker) => {
    await call('scanWords', file)
    call('scanWords', file).catch(() => {})
    await Promise.resolve()
    // Blocks this thread while the worker answers.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200)
    throw new Error('The input is bad.')
  })
  await expect(failing).rejects.toThrow('The input is bad.')
  await setImmediate()
})
