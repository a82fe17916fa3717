import { afterEach, expect, test, vi } from 'vitest'
import { scratchFolder } from '../testing/files.ts'
import { type ChatOptions, openChat, RejectedAnswer } from './chat.ts'
import { chatReply, startJsonServer } from './testing/json-server.ts'

afterEach(() => vi.unstubAllEnvs())

const chatAt = (url: string, options: Partial<ChatOptions> = {}) =>
  openChat({ url: `${url}/v1`, model: 'm', cacheFolder: scratchFolder(), backoffMs: 1, ...options })
const question = (input = 'hello', prompt = 'Shout') => ({ prompt, input, check: (text: string) => text })

test('answers are cached by model, prompt and input', async () => {
  const { url, requests } = await startJsonServer((_, count) => chatReply(`answer ${count}`))
  const cacheFolder = scratchFolder()
  expect(await chatAt(url, { cacheFolder }).ask(question())).toBe('answer 1')
  expect(await chatAt(url, { cacheFolder }).ask(question())).toBe('answer 1')
  expect(await chatAt(url, { cacheFolder }).ask(question('other'))).toBe('answer 2')
  expect(await chatAt(url, { cacheFolder }).ask(question('hello', 'Whisper'))).toBe('answer 3')
  expect(await chatAt(url, { cacheFolder, model: 'n' }).ask(question())).toBe('answer 4')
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
  await expect(chatAt(url, { timeoutMs: 20, attempts: 2 }).ask(question())).rejects.toThrow(
    'did not answer within 0.02 s (tried 2 times)',
  )
})

test('an answer that is cut off or fails its check is asked for again, and never cached', async () => {
  const replies = [chatReply('1', 'length'), chatReply('{'), chatReply('{'), chatReply('7')]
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
