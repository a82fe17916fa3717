import { afterEach, expect, test, vi } from 'vitest'
import type { Progress } from '../base/progress.ts'
import { requestJson } from './http.ts'
import { startJsonServer } from './testing/json-server.ts'
import { withWaits } from './waits.ts'

const { sleeps } = vi.hoisted(() => ({ sleeps: [] as number[] }))
vi.mock('node:timers/promises', () => ({ setTimeout: async (ms: number) => void sleeps.push(ms) }))

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

const options = { keyVariable: 'HEXAPLA_API_KEY' }

test('a rate limit is waited out for minutes, but a spent quota is not', async () => {
  const limited = await startJsonServer(() => new Response('Slow down', { status: 429 }))
  await expect(requestJson(limited.url, {}, options)).rejects.toThrow('answered 429')
  expect(sleeps.reduce((a, b) => a + b)).toBeGreaterThan(120_000)
  const spent = await startJsonServer(() => Response.json({ code: 'insufficient_quota' }, { status: 429 }))
  await expect(requestJson(spent.url, {}, options)).rejects.toThrow('insufficient_quota')
  expect(spent.requests).toHaveLength(1)
})

test('progress that stands still names the server, until it answers', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] })
  const updates: Progress[] = []
  const { progress, wait } = withWaits({ progress: (update: Progress) => void updates.push(update) })
  const { url } = await startJsonServer(() => {
    vi.advanceTimersByTime(45_000)
    return {}
  })
  const step = { stage: 'Translating', done: 3, total: 9 }
  progress(step)
  await requestJson(url, {}, { ...options, wait })
  const waiting = `Waiting 45 s so far for ${new URL(url).host}, which has not answered.`
  expect(updates.slice(-2)).toEqual([{ ...step, waiting }, step])
})

test('proxy variables are followed, except for loopback', async () => {
  const [proxy, server] = [await startJsonServer(() => 'proxy'), await startJsonServer(() => 'direct')]
  vi.stubEnv('http_proxy', proxy.url)
  vi.stubEnv('no_proxy', '')
  vi.resetModules()
  const fresh = await import('./http.ts')
  // The same server, under an address that is not known as loopback.
  const afar = server.url.replace('127.0.0.1', '[::ffff:7f00:1]')
  expect(await fresh.requestJson(`${afar}/v1`, {}, options)).toBe('proxy')
  expect(proxy.requests[0]!.path).toBe(`${afar}/v1`)
  expect(await fresh.requestJson(server.url, {}, options)).toBe('direct')
})
