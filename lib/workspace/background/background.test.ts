import { expect, test } from 'vitest'
import { inBackground } from './call.ts'
import { startBackground } from './pool.ts'

startBackground()
const work = inBackground<typeof import('./testing/work.ts')>('workspace/background/testing/work')

test('a function runs in another process, and its refusal keeps its status', async () => {
  const value = new Map([['scores', Float64Array.of(1.5)]])
  expect(await work.echo(value)).toEqual({ value, pid: expect.toSatisfy((pid) => pid !== process.pid) })
  await expect(work.refuse()).rejects.toMatchObject({
    name: 'InputError',
    status: 404,
    message: 'No such thing.',
  })
})

test('a response is streamed, fails if its source does, and stops when it is cancelled', async () => {
  const response = await work.download(3)
  expect([response.headers.get('Content-Type'), await response.text()]).toEqual(['text/csv', '0,1,2,'])
  await expect((await work.download(3, true)).text()).rejects.toThrow('A shard is damaged.')
  await work.echo(0)
  const endless = await work.download(Infinity)
  await endless.body!.cancel()
  await expect.poll(work.countCancelled, { timeout: 30_000 }).toBe(1)
})

test('a process that dies fails its call, and another takes its place', async () => {
  await expect(work.crash()).rejects.toThrow('SIGKILL')
  expect((await work.echo(1)).value).toBe(1)
})
