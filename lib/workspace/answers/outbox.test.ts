import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { InputError } from '../../base/errors.ts'
import { scratchFolder } from '../../testing/files.ts'
import { openDatabase } from '../database.ts'
import { createLink } from '../links.ts'
import { openWorkspace } from '../workspace.ts'
import { Outbox } from './outbox.ts'
import { AnswerStorage } from './storage.ts'
import { type Delivery, readAnswers, receiveAnswers } from './store.ts'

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
  const network = { state: 'up', seen: [] as Delivery[] }
  const receive = (delivery: Delivery) =>
    receiveAnswers(workspace, id, delivery, (_key, value) => {
      if (value === -1) throw new InputError('Not that.')
      return value as number
    })
  const open = (storage: () => Storage) => {
    const outbox = new Outbox(
      readAnswers<number>(workspace, id),
      new AnswerStorage<number>(storage, id),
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
    Object.fromEntries(readAnswers(workspace, id).answers.map(({ key, value }) => [key, value]))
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
})

test('stored answers cannot be changed or deleted', () => {
  person().receive({ answers: [{ id: '1', key: 'a', value: 1, madeAt: 1 }], since: 0 })
  expect(() => openDatabase(workspace).run('DELETE FROM answers')).toThrow(/append-only/)
  expect(() => openDatabase(workspace).run("UPDATE answers SET value = '2'")).toThrow(/append-only/)
})
