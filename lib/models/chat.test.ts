import { afterEach, expect, test, vi } from 'vitest'
import { scratchFolder } from '../testing/files.ts'
import { type ChatOptions, openChat } from './chat.ts'
import { RejectedAnswer } from './failures.ts'
import { chatReply, startJsonServer } from './testing/json-server.ts'
import { requestOptions } from './translator-options.ts'

afterEach(() => vi.unstubAllEnvs())

const chatAt = (url: string, options: Partial<ChatOptions> = {}) =>
  openChat({ url: `${url}/v1`, model: 'm', cacheFolder: scratchFolder(), backoffMs: 1, ...options })
const question = (input = 'hello', prompt = 'Shout') => ({ prompt, input, check: (text: string) => text })

test('answers are cached by endpoint, model, prompt, input and parameters', async () => {
  const { url, requests } = await startJsonServer((_, count) => chatReply(`answer ${count}`))
  const cacheFolder = scratchFolder()
  expect(await chatAt(url, { cacheFolder }).ask(question())).toBe('answer 1')
  expect(await chatAt(url, { cacheFolder }).ask(question())).toBe('answer 1')
  expect(await chatAt(url, { cacheFolder }).ask(question('other'))).toBe('answer 2')
  expect(await chatAt(url, { cacheFolder }).ask(question('hello', 'Whisper'))).toBe('answer 3')
  expect(await chatAt(url, { cacheFolder, model: 'n' }).ask(question())).toBe('answer 4')
  expect(await chatAt(url, { cacheFolder, parameter: ['top_p=0.5'] }).ask(question())).toBe('answer 5')
  const second = await startJsonServer(() => chatReply('another'))
  expect(await chatAt(second.url, { cacheFolder }).ask(question())).toBe('another')
  expect(requests[0]!.path).toBe('/v1/chat/completions')
})

test('no more requests are in flight than allowed', async () => {
  let limit = 0
  const waiting: (() => void)[] = []
  const { url } = await startJsonServer(async () => {
    await new Promise<void>((resolve) => {
      limit = Math.max(limit, waiting.push(resolve))
      if (waiting.length === 3) setTimeout(() => waiting.splice(0).forEach((release) => release()), 30)
    })
    return chatReply('ok')
  })
  const chat = chatAt(url, { concurrency: 3 })
  await Promise.all([...'abcdefghi'].map((input) => chat.ask(question(input))))
  expect(limit).toBe(3)
})

test('rate limits, faults and broken JSON are retried', async () => {
  const replies = [
    new Response('slow down', { status: 429, headers: { 'Retry-After': '0' } }),
    new Response('oops', { status: 503 }),
    new Response('{"choices'),
    chatReply('at last'),
  ]
  const { url } = await startJsonServer(() => replies.shift())
  expect(await chatAt(url).ask(question())).toBe('at last')
})

test('a silent server times out', async () => {
  const { url } = await startJsonServer(() => new Promise(() => {}))
  await expect(chatAt(url, { timeoutMs: 20 }).ask(question())).rejects.toThrow(
    'did not answer within 0.02 s (tried 2 times)',
  )
})

test('an answer that fails its check is asked for again, and never cached', async () => {
  const replies = [chatReply('{'), chatReply('{'), chatReply('{'), chatReply('7')]
  const { url } = await startJsonServer(() => replies.shift())
  const chat = chatAt(url)
  await expect(chat.ask({ ...question(), check: JSON.parse })).rejects.toThrow(RejectedAnswer)
  expect(await chat.ask(question())).toBe('7')
})

test('the key is sent and never shown, and a refusal stops the queue', async () => {
  vi.stubEnv('HEXAPLA_API_KEY', 'sk-secret')
  const { url, requests } = await startJsonServer(() => new Response('bad: sk-secret', { status: 400 }))
  const chat = chatAt(url, { concurrency: 1 })
  const errors = await Promise.all([...'abc'].map((input) => chat.ask(question(input)).catch(String)))
  expect(errors).toEqual(Array(3).fill(expect.stringContaining('answered 400: bad: [key]')))
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer sk-secret'])
})

test('an address with a password in it is refused without being repeated', async () => {
  const { url } = await startJsonServer(() => chatReply('ok'))
  const error = await chatAt(url.replace('//', '//me:hunter2@')).ask(question()).catch(String)
  expect(error).toContain('no password')
  expect(error).not.toContain('hunter2')
})

test('a refresh replaces what was cached, and only earlier runs count as the cache', async () => {
  const { url } = await startJsonServer((_, count) => chatReply(`answer ${count}`))
  const cacheFolder = scratchFolder()
  await chatAt(url, { cacheFolder }).ask(question())
  const [fresh, later] = [chatAt(url, { cacheFolder, refresh: true }), chatAt(url, { cacheFolder })]
  for (const chat of [fresh, fresh, later]) expect(await chat.ask(question())).toBe('answer 2')
  expect([fresh.notes(), later.notes()]).toEqual([[], [expect.stringContaining('1 of 1 answer came from')]])
})

const refusal = (status: number, message: string) => () => Response.json({ error: { message } }, { status })

test.each([
  ['refused', () => chatReply(null, 'content_filter')],
  ['refused', () => chatReply('Half of it', 'content_filter')],
  ['refused', () => ({ choices: [{ message: { content: null, refusal: 'No.' }, finish_reason: 'stop' }] })],
  ['refused', refusal(400, 'The prompt triggered our content management policy.')],
  ['aborted', () => chatReply('Half of it', 'abort')],
  ['aborted', () => ({ ...chatReply('Half', null), usage: { prompt_tokens: 0, total_tokens: 0 } })],
  ['aborted', refusal(500, 'Failed to parse the output')],
  ['empty', () => chatReply(null)],
  ['empty', () => chatReply('<think>Hello is a greeting')],
  ['cut', () => chatReply('Half of it', 'length')],
  ['ran-on', () => chatReply('and again '.repeat(50), 'length')],
  ['too-long', refusal(400, 'This model’s maximum context length is 8192 tokens.')],
  ['too-long', refusal(500, 'Context size has been exceeded.')],
  ['too-long', refusal(413, 'Too large')],
])('a failure (%s, %#) spares the other questions, and is not cached', async (reason, fault) => {
  let failing = true
  const { url } = await startJsonServer(() => (failing ? fault() : chatReply('ok')))
  const chat = chatAt(url)
  await expect(chat.ask(question())).rejects.toMatchObject({ reason })
  failing = false
  expect(await chat.ask(question())).toBe('ok')
})

test('a server that fails on everything ends the run', async () => {
  const { url, requests } = await startJsonServer(refusal(500, 'Out of order'))
  const chat = chatAt(url, { concurrency: 1 })
  await Promise.allSettled([...'abcdef'].map((input) => chat.ask(question(input))))
  expect(requests).toHaveLength(3 * 6)
})

test.each([
  ['<think>\nHm.\n</think>\n\nBonjour', 'hello', 'Bonjour'],
  ['Hm.</think>Bonjour', 'hello', 'Bonjour'],
  ['[THINK]Hm.[/THINK]Bonjour', 'hello', 'Bonjour'],
  ['La balise </think>', 'The tag </think>', 'La balise </think>'],
  ['Hm.</think>La balise </think>', 'The tag </think>', 'La balise </think>'],
])('reasoning is no part of the answer in %j', async (content, input, expected) => {
  const { url } = await startJsonServer(() => chatReply(content))
  expect((await chatAt(url).ask(question(input))).trim()).toBe(expected)
})

test('a prompt that was cut behind a gateway is told from one that merely has a round length', async () => {
  const serverWith = (contextSize: number) =>
    startJsonServer(({ body }) => ({
      ...chatReply('ok'),
      usage: { prompt_tokens: Math.min(contextSize, body.messages[1].content.length) },
    }))
  const [small, large] = [await serverWith(4096), await serverWith(8192)]
  await expect(chatAt(small.url).ask(question('x'.repeat(5000)))).rejects.toThrow('OLLAMA_CONTEXT_LENGTH')
  expect(await chatAt(large.url).ask(question('x'.repeat(4096)))).toBe('ok')
})

test('a model that refuses a temperature is asked without one, unless the user set it', async () => {
  const { url, requests } = await startJsonServer(({ body }) =>
    'temperature' in body ? refusal(400, 'Unsupported value: temperature')() : chatReply('ok'),
  )
  const chat = chatAt(url)
  for (const input of 'ab') expect(await chat.ask(question(input))).toBe('ok')
  expect([requests.length, chat.notes()]).toEqual([3, [expect.stringContaining('temperature of 0')]])
  await expect(chatAt(url, { parameter: ['temperature=0.2'] }).ask(question())).rejects.toThrow('Unsupported')
})

test('parameters are JSON or words, and a slip in one is refused', async () => {
  const { url, requests } = await startJsonServer(() => chatReply('ok'))
  const parameter = ['temperature=null', 'effort=low', 'seed = 7', 'template={"thinking": false}']
  await chatAt(url, { parameter }).ask(question())
  const { model, messages } = requests[0]!.body
  expect(requests[0]!.body).toEqual({
    model,
    messages,
    effort: 'low',
    seed: 7,
    template: { thinking: false },
  })
  for (const slip of ['seed', 'top_p=0,9', 'template={thinking: false}', 'think=False', 'stream=true'])
    expect(requestOptions.parameter.safeParse([slip]).success, slip).toBe(false)
})
