import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { chatReply, startJsonServer } from '../models/testing/json-server.ts'
import { fileWith, scratchFolder } from '../testing/files.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { build, EXAMPLE, documentsFile, modelThatSays } from './testing/corpus.ts'

afterEach(() => vi.unstubAllEnvs())

const GOOD = chatReply('```json\n{"man": "ɔbarima", "nation": "ɔman", "Kumasi": null}\n```')
const OTHER = { id: 'b', english: 'The man sleeps.', twi: 'Ɔbarima no da.' }
const asking = (url: string) => ({ aligner: 'model', endpoint: url, model: 'mock', concurrency: 1 }) as const

test('outlasts a rate limit, a time-out and broken JSON, and never shows the model the English', async () => {
  const replies = [
    new Response('', { status: 429, headers: { 'Retry-After': '0' } }),
    new Promise(() => {}),
    chatReply('{"man": "Ɔba'),
  ]
  const { url, requests } = await startJsonServer((_, count) => replies[count - 1] ?? GOOD)
  const { rows } = await build([documentsFile([EXAMPLE])], { ...asking(url), timeout: 1 })
  expect(rows[0]!.twi_bracketed).toBe('<Ɔbarima> no dɔ <ɔman> no ne Kumasi.')
  expect(JSON.parse(requests[0]!.body.messages[1].content)).toEqual({
    text: EXAMPLE.twi,
    phrases: ['man', 'nation', 'Kumasi'],
  })
  expect(JSON.stringify(requests)).not.toContain('loves')
})

test('drops spans that are invented, inside a word, or on another line', async () => {
  const document = {
    english: 'The man loves the nation.\nThe river is here.',
    twi: 'Ɔbarima no dɔ ɔman no.\nAsuo no wɔ ha.',
  }
  const { rows, summary } = await build(
    [documentsFile([document])],
    await modelThatSays({ man: 'onipa', nation: 'man', river: 'ɔman' }),
  )
  expect(rows[0]!.twi_bracketed).toBe(document.twi)
  expect(summary).toContain('Dropped 2 spans')
})

test('brackets the longest first, and a phrase only as often as its span', async () => {
  const document = {
    english: 'The king met the nation, the man, the man and the man.',
    twi: 'Ɔman hene hyiaa ɔman, ɔbarima ne ɔbarima.',
  }
  const { rows, terms } = await build(
    [documentsFile([document])],
    await modelThatSays({ nation: 'ɔman', king: 'ɔman hene', man: 'ɔbarima' }),
  )
  expect(rows[0]!.english_pretranslated).toBe(
    'The <Ɔman hene> met the <ɔman>, the <ɔbarima>, the <ɔbarima> and the man.',
  )
  expect(terms.at(-1)).toMatchObject({ twi_start: 22, bracketed: false })
})

test('an interrupted build resumes without asking twice, and the key reaches no file', async () => {
  vi.stubEnv('HEXAPLA_API_KEY', 'very-secret')
  const { url, requests } = await startJsonServer((_, count) =>
    count === 2 ? new Response('Bad key very-secret', { status: 400 }) : GOOD,
  )
  const [workspace, file] = [openWorkspace(scratchFolder()), documentsFile([EXAMPLE, OTHER])]
  await expect(build([file], asking(url), workspace)).rejects.toThrow('Bad key [key]')
  const { rows } = await build([file], asking(url), workspace)
  expect(rows[1]!.twi_bracketed).toBe('<Ɔbarima> no da.')
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill('Bearer very-secret'))
  const files = readdirSync(workspace.root, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  expect(
    files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes('very-secret')),
  ).toEqual([])
})

test('a chunk that never gets a usable answer is counted, and a model that gives none is an error', async () => {
  const { url } = await startJsonServer(({ body }) =>
    body.messages[1].content.includes('Kumasi') ? GOOD : chatReply('Sorry.'),
  )
  expect((await build([documentsFile([EXAMPLE, OTHER])], asking(url))).summary).toContain(
    'no usable answer: 1 chunk',
  )
  await expect(build([documentsFile([OTHER])], asking(url))).rejects.toThrow('mock gave no usable answer')
})

test('the model chooses among candidates, but cannot add one', async () => {
  const { url } = await startJsonServer(({ body }) =>
    chatReply(body.messages[1].content.includes('"man"') ? '"Onipa".' : 'invented'),
  )
  const dictionary = fileWith('d.json', '{"man": ["ɔbarima", "onipa"], "nation": ["kuro", "ɔman"]}')
  const { rows, dataset } = await build([documentsFile([EXAMPLE])], {
    endpoint: url,
    model: 'mock',
    dictionary,
  })
  expect(rows[0]!.english_dictionary).toBe('The <onipa> loves the <ɔman> and Kumasi.')
  expect(dataset.manifest.statistics.dictionary).toMatchObject({ byModel: 1, byFrequency: 1 })
})

test('a build says what came from the cache, can refresh it, and passes parameters on', async () => {
  const { url, requests } = await startJsonServer(() => GOOD)
  const [workspace, file] = [openWorkspace(scratchFolder()), documentsFile([EXAMPLE])]
  const options = { ...asking(url), parameter: ['seed=7'], overwrite: true }
  await build([file], options, workspace)
  expect((await build([file], options, workspace)).summary).toContain('1 of 1 answer came from the cache')
  await build([file], { ...options, refresh: true }, workspace)
  expect(requests.map(({ body }) => body.seed)).toEqual([7, 7])
})
