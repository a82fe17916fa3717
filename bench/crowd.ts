// How long 200 annotators wait for each answer to be on disk, with and without a report on 500,000 ratings running.
import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { counted, formatCount, formatTable } from '../lib/base/format.ts'
import { seededDraw } from '../lib/base/random.ts'
import { quantile } from '../lib/metrics/bootstrap.ts'
import { receiveRatings } from '../lib/ratings/annotator.ts'
import { campaignApi, campaignPage } from '../lib/ratings/pages.ts'
import { answer, makeCampaign, numberedItems } from '../lib/ratings/testing/campaigns.ts'
import { startServer } from '../lib/testing/command.ts'
import type { Receipt } from '../lib/workspace/answers/answer.ts'
import { answersDatabase } from '../lib/workspace/answers/store.ts'
import type { Link } from '../lib/workspace/links.ts'
import { openWorkspace } from '../lib/workspace/workspace.ts'
import { freshFolder, millisecondsOf } from './harness.ts'

const CROWD = 200
const ITEMS = 2500
const ANSWERS_EACH = 50

const workspace = openWorkspace(freshFolder('crowd'))
const draw = seededDraw(42)
const { id, people, items } = await makeCampaign(workspace, numberedItems(ITEMS), {
  size: ITEMS,
  annotators: CROWD,
})
const cursors = new Map<Link, string>()
for (const person of people) {
  const answers = items.map(({ key }) => answer(key, { score: 1 + draw(5) }))
  cursors.set(person, receiveRatings(workspace, person.id, { answers, since: '' }).cursor)
}

const server = await startServer(workspace.root, '--no-demo')
const agent = new Agent({ keepAlive: true })

/** With `fetch`, the senders would take more of this machine than the server does. */
function deliver(person: Link, key: string): Promise<Receipt> {
  const given = { ...answer(key, { score: 1 + draw(5) }), fields: ['score', 'cannotJudge'] }
  const options = { method: 'POST', agent, headers: { Authorization: `Bearer ${person.token}` } }
  return new Promise((resolve, reject) => {
    request(`${server.origin}/api/rate/${person.id}`, options, (reply) =>
      resolve(json(reply) as Promise<Receipt>),
    )
      .on('error', reject)
      .end(JSON.stringify({ answers: [given], since: cursors.get(person) }))
  })
}

const countStored = (): number =>
  answersDatabase(workspace).get<{ count: number }>('SELECT count(*) AS count FROM answers')!.count

/** Everyone sends one rating a request, each as soon as the last is acknowledged. */
async function timeCrowd(): Promise<string[]> {
  const before = countStored()
  const waits: number[] = []
  const rateAll = async (person: Link): Promise<void> => {
    for (const { key } of items.slice(0, ANSWERS_EACH)) {
      const sent = performance.now()
      const receipt = await deliver(person, key)
      waits.push(performance.now() - sent)
      if (receipt.refused?.length !== 0) throw new Error(`Not stored: ${JSON.stringify(receipt)}`)
      cursors.set(person, receipt.cursor)
    }
  }
  const milliseconds = await millisecondsOf(() => Promise.all(people.map(rateAll)))
  const lost = before + waits.length - countStored()
  if (lost !== 0) process.exitCode = 1
  waits.sort((a, b) => a - b)
  return [
    ...[waits.length, lost, Math.round((1000 * waits.length) / milliseconds)].map(formatCount),
    ...[0.5, 0.95, 1].map((share) => `${Math.round(quantile(waits, share))} ms`),
  ]
}

async function fetchAsOwner(path: string): Promise<void> {
  const token = new URL(server.link).searchParams.get('token')
  const response = await fetch(server.origin + path, { headers: { Authorization: `Bearer ${token}` } })
  if (!response.ok) throw new Error(`${path} gave ${response.status}.`)
  await response.body!.pipeTo(new WritableStream())
}

/** The owner asks again as soon as each answer comes, for as long as the crowd is sending. */
async function timeCrowdDuring(path: string): Promise<string[]> {
  let isSending = true
  const keepAsking = async (): Promise<void> => {
    while (isSending) await fetchAsOwner(path)
  }
  const crowd = sleep(1000)
    .then(timeCrowd)
    .finally(() => (isSending = false))
  return (await Promise.all([crowd, keepAsking()]))[0]
}

try {
  const dashboard = await millisecondsOf(() => fetchAsOwner(campaignPage(id)))
  const rows = [
    ['Nothing', ...(await timeCrowd())],
    ['The campaign’s page', ...(await timeCrowdDuring(campaignPage(id)))],
    ['An export', ...(await timeCrowdDuring(`${campaignApi(id)}/export`))],
  ]
  const header = ['Sent', 'Lost', 'A second', 'Median wait', '95th percentile', 'Longest']
  console.log(formatTable([`${counted(CROWD, 'annotator')}, while the owner loads`, ...header], rows))
  console.log(`\nThe page alone, on ${counted(CROWD * ITEMS, 'rating')}: ${(dashboard / 1000).toFixed(1)} s`)
} finally {
  agent.destroy()
  await server.stop()
}
