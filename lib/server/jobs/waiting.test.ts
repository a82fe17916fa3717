import { afterAll, expect, test } from 'vitest'
import { randomCorpus, SMALL_TIERS, writeCorpus } from '../../chains/testing/corpus.ts'
import { buildChains, openWorkspace } from '../../index.ts'
import { startJsonServer } from '../../models/testing/json-server.ts'
import { startServer } from '../../testing/command.ts'
import { fileWith, scratchFolder } from '../../testing/files.ts'
import { Pace } from './pace.ts'
import { clientOf, PATIENT } from './testing/client.ts'

const workspace = openWorkspace(scratchFolder())
await buildChains({ prefix: writeCorpus(randomCorpus(600)), name: 'chains', ...SMALL_TIERS }, { workspace })
const server = await startServer(workspace.root, '--no-demo')
afterAll(() => server.stop())
const { call, submit, jobOf, ended } = clientOf(() => server)

test(
  'while a job waits for a hung server it says so, and work on other things goes on',
  async () => {
    const { url } = await startJsonServer(() => new Promise(() => {}))
    const dataset = 'datasets/chains'
    const hung = await submit({ dataset, target: 'zh', translator: 'm', translatorUrl: url }, 'translate')
    const related = await submit({ folder: dataset }, 'verify')
    const other = await submit({ files: [fileWith('other.csv', 'en\nOne.\n', workspace.root)] })
    expect((await ended(other)).state).toBe('done')
    const { state, progress } = await jobOf(hung)
    expect([state, progress.secondsLeft]).toEqual(['running', undefined])
    expect(progress.waiting).toContain(new URL(url).host)
    expect((await jobOf(related)).state).toBe('queued')
    await call('POST', `jobs/${hung.id}/cancel`)
    expect([(await ended(hung)).state, (await ended(related)).state]).toEqual(['cancelled', 'done'])
  },
  PATIENT.timeout,
)

test('the time left goes by the pace of this stage in this run, and is withdrawn when nothing moves', () => {
  const pace = new Pace()
  const secondsLeft = (time: number, update?: object) => {
    if (update) pace.record({ stage: 'Scoring', done: 60, total: 100, ...update }, time)
    return pace.current(time)!.secondsLeft
  }
  expect(secondsLeft(0, { done: 50 })).toBeUndefined()
  expect([secondsLeft(5000, {}), secondsLeft(9000), secondsLeft(16_000)]).toEqual([20, 20, undefined])
  expect(secondsLeft(17_000, { done: 70, waiting: 'Waiting for a server.' })).toBeUndefined()
  expect(secondsLeft(20_000, { done: 90 })).toBe(5)
  expect(secondsLeft(21_000, { stage: 'Writing', done: 95 })).toBeUndefined()
})
