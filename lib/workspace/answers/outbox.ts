import { ApiError } from '../../base/api.ts'
import {
  type Answer,
  byOrderGiven,
  MAX_PER_DELIVERY,
  overlap,
  type Receipt,
  type Snapshot,
  supersedes,
} from './answer.ts'
import { type Entry, Ledger } from './ledger.ts'
import type { AnswerStorage, StoredAnswer } from './storage.ts'

export interface OutboxState<Value = unknown> {
  /** What the person has said of each key. */
  entries: ReadonlyMap<string, Entry<Value>>
  /** False until the answers that this browser kept have been added to the server's. */
  ready: boolean
  /** The last delivery got no answer. */
  offline: boolean
  /** The server takes no answers for the present. */
  closed: boolean
  /** Why the server did not store the last delivery. */
  problem?: string
  /** The browser would not store an answer, so closing the page loses whatever is waiting. */
  fragile: boolean
}

export type Send<Value> = (delivery: { answers: Answer<Value>[]; since: string }) => Promise<Receipt<Value>>

/** `crypto.randomUUID` is missing over plain HTTP. */
const randomId = (): string => crypto.getRandomValues(new BigUint64Array(2)).join('-')

/** Takes answers at once, and sends each until the server has it on disk, and again if the server loses it. */
export class Outbox<Value> {
  state: OutboxState<Value>
  readonly #storage: AnswerStorage<Value>
  readonly #send: Send<Value>
  readonly #ledger = new Ledger<Value>()
  /** The answers that the server has not confirmed to this page, by id. */
  readonly #unsent = new Map<string, Answer<Value>>()
  readonly #listeners = new Set<() => void>()
  #cursor: string
  /** The server's clock less this device's, so that answers from two devices fall in the order given. */
  #clockOffset: number
  #delivery: Promise<void> | undefined

  constructor(snapshot: Snapshot<Value>, storage: AnswerStorage<Value>, send: Send<Value>) {
    this.#storage = storage
    this.#send = send
    this.#cursor = snapshot.cursor
    this.#clockOffset = storage.clockOffset ?? snapshot.now - Date.now()
    for (const answer of snapshot.answers) this.#ledger.set({ ...answer, status: 'saved' })
    const entries = new Map(this.#ledger.entries)
    this.state = { entries, ready: false, offline: false, closed: snapshot.closed ?? false, fragile: false }
  }

  get hasUnsent(): boolean {
    return this.#unsent.size > 0
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Takes up what an earlier visit left. What the snapshot lacks is sent again, even if it was once saved. */
  restore(): void {
    for (const stored of this.#storage.all()) this.#takeUp(stored)
    this.#publish({ ready: true })
  }

  /** Takes up what another tab has answered or had acknowledged. */
  adopt(stored: StoredAnswer<Value>): void {
    this.#takeUp(stored)
    this.#publish()
  }

  /** With `fields`, only those are changed, so that what another device said of the others stands. */
  record = (key: string, value: Value, fields?: string[]): void => {
    const afterEarlier = this.#ledger.of(key).map(({ madeAt }) => madeAt + 1)
    const madeAt = Math.max(Date.now() + this.#clockOffset, ...afterEarlier)
    const answer = { id: randomId(), key, value, fields, madeAt }
    const kept = this.#storage.put(answer)
    this.#enqueue(answer, 'waiting')
    this.#dropReplacedRefusals(key)
    this.#publish({ fragile: this.state.fragile || !kept })
    void this.deliver()
  }

  /** Sends what is unsent, and learns what other devices have answered. Never rejects: `state` tells how it went. */
  deliver = (): Promise<void> => {
    this.#delivery ??= this.#deliverAll().finally(() => (this.#delivery = undefined))
    return this.#delivery
  }

  async #deliverAll(): Promise<void> {
    try {
      do {
        const answers = [...this.#unsent.values()].sort(byOrderGiven).slice(0, MAX_PER_DELIVERY)
        const receipt = await this.#send({ answers, since: this.#cursor })
        this.#acknowledge(answers, receipt)
        this.#publish({ offline: false, problem: undefined, closed: receipt.closed ?? false })
      } while (this.hasUnsent)
    } catch (error) {
      const problem = error instanceof ApiError ? error.message : undefined
      // A server that answers and does not confirm them may not have them.
      if (problem) for (const answer of this.#unsent.values()) this.#enqueue(answer, 'waiting')
      this.#publish({ offline: problem === undefined, problem })
    }
  }

  #takeUp({ saved, ...answer }: StoredAnswer<Value>): void {
    const isSettled = this.#ledger.find(answer) && !this.#unsent.has(answer.id)
    if (!isSettled) this.#enqueue(answer, saved ? 'saved' : 'waiting')
  }

  #enqueue(answer: Answer<Value>, status: 'saved' | 'waiting'): void {
    this.#unsent.set(answer.id, answer)
    this.#ledger.set({ ...answer, status })
  }

  #acknowledge(sent: Answer<Value>[], receipt: Receipt<Value>): void {
    for (const answer of sent) {
      const reason = receipt.refused.find(({ id }) => id === answer.id)?.reason
      if (!reason) this.#storage.put({ ...answer, saved: true })
      this.#ledger.set({ ...answer, status: reason ? 'refused' : 'saved', reason })
      this.#unsent.delete(answer.id)
    }
    for (const answer of receipt.answers) {
      this.#ledger.set({ ...answer, status: 'saved' })
      this.#unsent.delete(answer.id)
    }
    if (receipt.complete) this.#resendMissing(new Set(receipt.answers.map(({ id }) => id)))
    for (const { key } of sent) this.#dropReplacedRefusals(key)
    this.#cursor = receipt.cursor
    this.#clockOffset = this.#storage.clockOffset = receipt.now - Date.now()
  }

  /** After the server has gone back to a backup. */
  #resendMissing(stored: Set<string>): void {
    for (const { status, reason, ...answer } of this.#ledger.all()) {
      if (status !== 'saved' || stored.has(answer.id)) continue
      this.#storage.put(answer)
      this.#enqueue(answer, 'waiting')
    }
  }

  #dropReplacedRefusals(key: string): void {
    const given = this.#ledger.of(key)
    for (const refused of given.filter(({ status }) => status === 'refused')) {
      if (!given.some((other) => supersedes(other, refused) && overlap(other, refused))) continue
      this.#ledger.delete(refused)
      this.#storage.remove(refused)
    }
  }

  #publish(change: Partial<OutboxState<Value>> = {}): void {
    this.state = { ...this.state, ...change, entries: new Map(this.#ledger.entries) }
    for (const listener of this.#listeners) listener()
  }
}
