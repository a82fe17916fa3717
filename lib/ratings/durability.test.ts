import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { takeDelivery } from '../server/deliveries.ts'
import { startServer } from '../testing/command.ts'
import { scratchFolder } from '../testing/files.ts'
import { inGroupCommit } from '../workspace/answers/group-commit.ts'
import { readAnswers } from '../workspace/answers/store.ts'
import { openDatabase } from '../workspace/database.ts'
import { openWorkspace, type Workspace } from '../workspace/workspace.ts'
import { readResults, reportOf } from './results.ts'
import { updateCampaign } from './store.ts'
import { answer, makeCampaign, numberedItems, postAnswer } from './testing/campaigns.ts'

test('a server killed in the middle of writes has lost no rating that it acknowledged', async () => {
  const workspace = openWorkspace(scratchFolder())
  const { id, people, items } = await makeCampaign(workspace, numberedItems(50), { annotators: 10 })
  const queues = people.map(() => items.map(({ key }, index) => answer(key, { score: 1 + (index % 5) })))
  const acknowledged: string[] = []

  for (const killAt of [60, 230, Infinity]) {
    const server = await startServer(workspace.root, '--no-demo')
    const work = people.map(async (person, index) => {
      for (const queue = queues[index]!; queue.length > 0;) {
        const response = await postAnswer(server.origin, person, queue[0]!).catch(() => undefined)
        if (!response) return
        expect(response.status).toBe(200)
        if (acknowledged.push(queue.shift()!.id) === killAt) process.kill(server.pid, 'SIGKILL')
      }
    })
    await Promise.all(work).finally(() => server.stop('SIGKILL'))
    expect(acknowledged.length < 500).toBe(killAt < 500)
    const stored = people.flatMap((person) => readAnswers(workspace, person.id).answers.map(({ id }) => id))
    expect(stored).toEqual(expect.arrayContaining(acknowledged))
  }
  expect(openDatabase(workspace).all('SELECT id FROM answers')).toHaveLength(500)
  expect(openDatabase(workspace).get('PRAGMA integrity_check')).toEqual({ integrity_check: 'ok' })
  expect(reportOf(readResults(workspace, id))).toMatchObject({ ratings: 500, mean: 3 })
})

/** Takes deliveries in this process, on the test's own connection to the database. */
async function deliveriesTo(workspace: Workspace) {
  const server = createServer((request, response) => takeDelivery(workspace, request.url!, request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

test('a delivery that is refused takes none of those that came with it along', async () => {
  const workspace = openWorkspace(scratchFolder())
  const [open, closed] = [await makeCampaign(workspace), await makeCampaign(workspace)]
  updateCampaign(workspace, closed.id, { closedAt: 1 })
  const outcomes = await Promise.allSettled(
    [open, closed, open].map(({ people, items }, index) =>
      inGroupCommit(workspace, () => people[0]!.rate(items[index]!.key, { score: 3 })),
    ),
  )
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
  expect(readAnswers(workspace, open.people[0]!.id).answers).toHaveLength(2)

  const huge = answer(open.items[0]!.key, { comment: 'x'.repeat(5e6) })
  expect((await postAnswer(await deliveriesTo(workspace), open.people[0]!, huge)).status).toBe(413)
})

// These settings make SQLite fail with the very errors that such disks cause.
test.each([
  ['full', 'max_page_count = 1', 'max_page_count = 1000000'],
  ['read-only', 'query_only = ON', 'query_only = OFF'],
])('a %s disk is reported, and the answer is taken once it is mended', async (fault, breaking, mending) => {
  const workspace = openWorkspace(scratchFolder())
  const { people, items } = await makeCampaign(workspace)
  const link = people[0]!.id
  readAnswers(workspace, link)
  const origin = await deliveriesTo(workspace)
  const given = answer(items[0]!.key, { score: 3, comment: '長'.repeat(5000) })
  const send = () => postAnswer(origin, people[0]!, given)

  openDatabase(workspace).all(`PRAGMA ${breaking}`)
  const refusal = await send()
  expect([refusal.status, await refusal.json()]).toEqual([507, { error: `The server’s disk is ${fault}.` }])
  openDatabase(workspace).all(`PRAGMA ${mending}`)
  expect(readAnswers(workspace, link).answers).toHaveLength(0)
  expect((await (await send()).json()).answers).toHaveLength(1)
})
