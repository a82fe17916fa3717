import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { InputError } from '../../base/errors.ts'
import { scratchFolder } from '../../testing/files.ts'
import { openDatabase } from '../database.ts'
import { createLink } from '../links.ts'
import { backUp } from '../backup.ts'
import { openWorkspace } from '../workspace.ts'
import { Outbox } from './outbox.ts'
import { AnswerStorage } from './storage.ts'
import { type Delivery, readAnswers, readHistory, receiveAnswers } from './store.ts'

const workspace = openWorkspace(scratchFolder())
afterEach(() => vi.useRealTimers())

function memoryStorage() {
  const values = new Map<string, string>()
  return {
    get length() {
      return values.size
    },
    key: (index: number) => [...values.keys()][index],
    getItem: (key: string) => values.get(key),
    setItem: (key: string, value: string) => values.set(key, value),
    removeItem: (key: string) => values.delete(key),
  } as unknown as Storage
}

function person() {
  const { id } = createLink(workspace, 'annotator', 'test')
  const network = { state: 'up', seen: [] as Delivery[], workspace }
  const receive = (delivery: Delivery) =>
    receiveAnswers(network.workspace, id, delivery, (_key, value) => {
      if (value === -1) throw new InputError('Not that.')
      return value
    })
  const open = (storage: () => Storage) => {
    const outbox = new Outbox(
      readHistory(network.workspace, id),
      new AnswerStorage(storage, id),
      async (delivery) => {
        network.seen.push(delivery)
        if (network.state === 'down') throw new Error('Cut')
        const receipt = receive(delivery)
        if (network.state === 'deaf') throw new Error('The reply was lost')
        return receipt
      },
    )
    outbox.restore()
    return outbox
  }
  const stored = () =>
    Object.fromEntries(readAnswers(network.workspace, id).answers.map(({ key, value }) => [key, value]))
  const rows = () => openDatabase(workspace).all('SELECT id FROM answers WHERE link = ?', id).length
  return { network, receive, open, stored, rows }
}

test('through any cuts, lost replies, reloads and late retries, each answer is stored once and the last counts', async () => {
  const step = fc.oneof(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('up', 'down', 'deaf', 'reload'))
  const property = fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
    const { network, receive, open, stored, rows } = person()
    const storage = memoryStorage()
    let outbox = open(() => storage)
    const given: [string, number][] = []
    for (const [index, step] of steps.entries()) {
      if (step === 'reload') outbox = open(() => storage)
      else if (step.length > 1) network.state = step
      else {
        outbox.record(step, index)
        given.push([step, index])
      }
      await outbox.deliver()
      for (const { key, value, status } of outbox.state.entries.values()) {
        if (status === 'saved') expect(stored()[key]).toBe(value)
      }
    }
    network.state = 'up'
    await outbox.deliver()
    expect([stored(), rows()]).toEqual([Object.fromEntries(given), given.length])
    network.seen.toReversed().forEach(receive)
    expect([stored(), rows()]).toEqual([Object.fromEntries(given), given.length])
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
})

test('an answer that arrives late does not override one given since on another device', async () => {
  vi.useFakeTimers()
  const { network, open, stored } = person()
  const [phone, laptop] = [memoryStorage(), memoryStorage()].map((storage) => open(() => storage))
  network.state = 'down'
  phone!.record('a', 1)
  await phone!.deliver()
  vi.advanceTimersByTime(1000)
  network.state = 'up'
  laptop!.record('a', 2)
  await laptop!.deliver()
  await phone!.deliver()
  expect([stored().a, phone!.state.entries.get('a')!.value]).toEqual([2, 2])
})

test('a comment from a page that has not heard of a score leaves the score, and an emptied one is no answer', async () => {
  const { open, stored } = person()
  const [phone, laptop] = [memoryStorage(), memoryStorage()].map((storage) => open(() => storage))
  phone!.record('a', { score: 4 }, ['score'])
  await phone!.deliver()
  laptop!.record('a', { comment: 'Odd' }, ['comment'])
  laptop!.record('b', { comment: 'Oops' }, ['comment'])
  laptop!.record('b', { comment: undefined }, ['comment'])
  await laptop!.deliver()
  expect(stored()).toEqual({ a: { score: 4, comment: 'Odd' } })
  expect([...laptop!.state.entries.values()]).toMatchObject([{ value: stored().a, status: 'saved' }])
})

test.each(['left open', 'opened again'])('a page %s sends what a restored backup lacks', async (how) => {
  const { network, open, stored, receive } = person()
  const storage = memoryStorage()
  let outbox = open(() => storage)
  const give = (...keys: string[]) => (keys.forEach((key) => outbox.record(key, 1)), outbox.deliver())
  await give('a')
  const { data } = await backUp(workspace, { folder: scratchFolder(), datasets: false })
  await give('b', 'c')
  outbox = open(() => storage)
  network.workspace = openWorkspace(data.folder)
  // These take the places in the store that the lost answers had.
  receive({ answers: ['x', 'y'].map((key) => ({ id: key, key, value: 1, madeAt: 1 })), since: '' })
  if (how === 'opened again') outbox = open(() => storage)
  await give('d')
  expect(Object.keys(stored()).sort()).toEqual([...'abcdxy'])
  expect([...outbox.state.entries.values()].map(({ status }) => status)).toEqual(Array(6).fill('saved'))
})

test('an answer dated in the future loses to a later one, and so does one from before the clock was set back', async () => {
  vi.useFakeTimers()
  const { open, receive, stored } = person()
  const madeAt = Date.now() + 1e9
  const answers = [1, 2].map((value) => ({ id: `${9 - value}`, key: 'a', value, madeAt: madeAt + value }))
  const storage = memoryStorage()
  const outbox = open(() => storage)
  receive({ answers, since: '' })
  expect(stored().a).toBe(2)
  for (const [value, step] of [
    [3, 1000],
    [4, -1e6],
  ] as const) {
    vi.setSystemTime(Date.now() + step)
    outbox.record('a', value)
    await outbox.deliver()
    expect([stored().a, outbox.state.entries.get('a')!.value]).toEqual([value, value])
  }
})

test('in a full browser, the copies of saved answers make way for one that waits', async () => {
  const { open, network } = person()
  const storage = memoryStorage()
  const outbox = open(() => storage)
  outbox.record('a', 1)
  await outbox.deliver()
  const { setItem, length } = storage
  storage.setItem = (key, value) => {
    if (storage.length >= length) throw new Error('Full')
    setItem(key, value)
  }
  network.state = 'down'
  outbox.record('b', 2)
  expect(open(() => storage).state.entries.get('b')).toMatchObject({ value: 2, status: 'waiting' })
})

test('a refused answer holds up no other, and a browser without storage says so', async () => {
  const { open, stored } = person()
  const outbox = open(() => {
    throw new Error('Forbidden')
  })
  outbox.record('a', -1)
  outbox.record('b', 2)
  await outbox.deliver()
  expect(stored()).toEqual({ b: 2 })
  expect(outbox.state.entries.get('a')).toMatchObject({ status: 'refused', reason: 'Not that.' })
  expect(outbox.state.fragile).toBe(true)
  outbox.record('a', 1)
  await outbox.deliver()
  expect(outbox.state.entries.get('a')).toMatchObject({ status: 'saved', value: 1 })
})

test('stored answers cannot be changed or deleted', () => {
  person().receive({ answers: [{ id: '1', key: 'a', value: 1, madeAt: 1 }], since: 0 })
  expect(() => openDatabase(workspace).run('DELETE FROM answers')).toThrow(/append-only/)
  expect(() => openDatabase(workspace).run("UPDATE answers SET value = '2'")).toThrow(/append-only/)
})
