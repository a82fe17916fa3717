import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chatReply, startJsonServer } from '../models/testing/json-server.ts'
import type { Received } from '../models/testing/serve-json.ts'
import { evaluateTask, translateTask } from '../registry/evaluation.ts'
import { scratchFolder } from '../testing/files.ts'
import { runTask } from '../workspace/task.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { smallChains, smallGloss } from './testing/datasets.ts'

const chains = await smallChains()
const inputOf = ({ body }: Received): string => body.messages.at(-1).content
const chineseFor = (request: Received) => chains.rows.find(({ en }) => en === inputOf(request))!.zh!

test('a model translates whole chains, is attached, and is not asked twice', async () => {
  const { url, requests } = await startJsonServer((request, count) =>
    count === 1 ? chatReply(chineseFor(request).slice(0, 20)) : chatReply(chineseFor(request)),
  )
  const options = { dataset: chains.folder, target: 'zh', translator: 'model', translatorUrl: url, size: 4 }
  const { data } = await runTask(translateTask, options, chains.context)
  expect(data).toMatchObject({ system: 'model', rows: 4, missing: 0, stopsEarly: 1 })
  expect(data.tiers!.hard!.rows).toBeGreaterThan(0)
  expect(requests[0]!.body.messages[0].content).toContain('from English into Chinese')

  const again = await runTask(translateTask, options, chains.context)
  expect(again.summary).toContain('4 of 4 answers came from the cache')
  expect(requests).toHaveLength(4)
  const attached = await runTask(evaluateTask, { dataset: chains.folder, target: 'zh' }, chains.context)
  expect({ ...attached.data, run: data.run }).toEqual(data)
  await runTask(translateTask, { ...options, refresh: true, overwrite: true }, chains.context)
  expect(requests).toHaveLength(8)
})

test('what the server fails on is counted by reason, is not scored, and is asked for again', async () => {
  const faults = [
    chatReply(null, 'content_filter'),
    chatReply('联合', 'length'),
    Response.json({ error: { type: 'exceed_context_size_error' } }, { status: 400 }),
  ]
  const { url, requests } = await startJsonServer(
    (request) => faults.shift() ?? chatReply(`Let me think.</think>\n\n${chineseFor(request)}`),
  )
  const { context } = chains
  const options = { dataset: chains.folder, target: 'zh', translator: 'm', translatorUrl: url, size: 4 }
  const { data, summary } = await runTask(translateTask, options, context)
  expect(data).toMatchObject({ rows: 1, missing: 0, chrf: 100 })
  expect(data.run.failures.map(({ reason }) => reason).sort()).toEqual(['cut', 'refused', 'too-long'])
  expect(summary).toMatch(/none of these figures: 3 rows.*Cut off by the output cap: 1 row/s)
  const again = await runTask(translateTask, options, context)
  expect(again.data).toMatchObject({ rows: 4, chrf: 100, run: { cached: 1, failures: [] } })
  expect(requests).toHaveLength(7)
})

test('outside the workspace, the outputs need a file, which is not replaced unasked', async () => {
  const { url } = await startJsonServer((request) => chatReply(chineseFor(request)))
  const context = { workspace: openWorkspace(scratchFolder()) }
  const options = { dataset: chains.folder, target: 'zh', translator: 'model', translatorUrl: url, size: 2 }
  const out = join(scratchFolder(), 'model.jsonl')
  await expect(runTask(translateTask, options, context)).rejects.toThrow('--out')
  expect((await runTask(translateTask, { ...options, out }, context)).data.chrf).toBe(100)
  expect(readFileSync(out, 'utf8').trim().split('\n')).toHaveLength(2)
  await expect(runTask(translateTask, { ...options, out }, context)).rejects.toThrow('--overwrite')
})

test('a failing endpoint attaches nothing', async () => {
  const { url } = await startJsonServer(() => Response.json({ error: 'No such key' }, { status: 401 }))
  const options = { dataset: chains.folder, target: 'fr' }
  await expect(
    runTask(translateTask, { ...options, translator: 'model', translatorUrl: url }, chains.context),
  ).rejects.toThrow('401')
  await expect(runTask(evaluateTask, options, chains.context)).rejects.toThrow('no French outputs')
})

test('held-out chunks go to the model with the dictionary’s terms', async () => {
  const { folder, rows, context } = await smallGloss()
  const { url, requests } = await startJsonServer((request) => chatReply(inputOf(request)))
  const { data } = await runTask(
    translateTask,
    { dataset: folder, translator: 'echo', translatorUrl: url },
    context,
  )
  const inputs = rows.filter((row) => row.document !== 'd').map((row) => row.english_dictionary)
  expect(requests.map(inputOf).sort()).toEqual(inputs.sort())
  expect(data).toMatchObject({ terms: 5, termShare: 1 })
})
