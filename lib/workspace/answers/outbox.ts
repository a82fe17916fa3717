import { ApiError } from '../../base/api.ts'
import { type Answer, MAX_PER_DELIVERY, type Receipt, type Snapshot, supersedes } from './answer.ts'
import type { AnswerStorage, StoredAnswer } from './storage.ts'

export interface Entry<Value> extends Answer<Value> {
  status: 'saved' | 'waiting' | 'refused'
  /** Why the server refused it. */
  reason?: string
}

export interface OutboxState<Value = unknown> {
  /** The person's latest answer for each key. */
  entries: ReadonlyMap<string, Entry<Value>>
  /** False until the answers that this browser kept have been added to the server's. */
  ready: boolean
  /** The last delivery got no answer. */
  offline: boolean
  /** Why the server did not store the last delivery. */
  problem?: string
  /** The browser would not store an answer, so closing the page loses whatever is waiting. */
  fragile: boolean
}

export type Send<Value> = (delivery: { answers: Answer<Value>[]; since: number }) => Promise<Receipt<Value>>

/** `crypto.randomUUID` is missing over plain HTTP. */
const randomId = (): string => crypto.getRandomValues(new BigUint64Array(2)).join('-')

/** Takes answers at once, and holds each until the server has said that it is on disk. */
export class Outbox<Value> {
  state: OutboxState<Value>
  readonly #storage: AnswerStorage<Value>
  readonly #send: Send<Value>
  readonly #unsent = new Map<string, Answer<Value>>()
  readonly #listeners = new Set<() => void>()
  readonly #entries = new Map<string, Entry<Value>>()
  #cursor: number
  /** The server's clock less this device's, so that answers from two devices fall in the order given. */
  #clockOffset: number
  #delivery: Promise<void> | undefined

  constructor(snapshot: Snapshot<Value>, storage: AnswerStorage<Value>, send: Send<Value>) {
    this.#storage = storage
    this.#send = send
    this.#cursor = snapshot.cursor
    this.#clockOffset = storage.clockOffset ?? snapshot.now - Date.now()
    for (const answer of snapshot.answers) this.#note({ ...answer, status: 'saved' })
    this.state = { entries: new Map(this.#entries), ready: false, offline: false, fragile: false }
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
    for (const shelved of this.#storage.all()) {
      const { saved, ...answer } = shelved
      const known = this.#entries.get(answer.key)
      if (known?.status === 'saved' && (known.id === answer.id || (saved && supersedes(known, answer)))) {
        this.#storage.remove(answer)
        continue
      }
      this.#unsent.set(answer.id, answer)
      this.#note({ ...answer, status: saved ? 'saved' : 'waiting' })
    }
    this.#publish({ ready: true })
  }

  /** Takes up what another tab has answered or had acknowledged. */
  adopt({ saved, ...answer }: StoredAnswer<Value>): void {
    if (saved) this.#unsent.delete(answer.id)
    else this.#unsent.set(answer.id, answer)
    this.#note({ ...answer, status: saved ? 'saved' : 'waiting' })
    this.#publish()
  }

  record = (key: string, value: Value): void => {
    const afterEarlier = (this.#entries.get(key)?.madeAt ?? 0) + 1
    const answer = {
      id: randomId(),
      key,
      value,
      madeAt: Math.max(Date.now() + this.#clockOffset, afterEarlier),
    }
    const kept = this.#storage.put(answer)
    this.#unsent.set(answer.id, answer)
    this.#note({ ...answer, status: 'waiting' })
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
        const answers = [...this.#unsent.values()].slice(0, MAX_PER_DELIVERY)
        this.#acknowledge(answers, await this.#send({ answers, since: this.#cursor }))
        this.#publish({ offline: false, problem: undefined })
      } while (this.hasUnsent)
    } catch (error) {
      const problem = error instanceof ApiError ? error.message : undefined
      this.#publish({ offline: problem === undefined, problem })
    }
  }

  #acknowledge(sent: Answer<Value>[], receipt: Receipt<Value>): void {
    for (const answer of sent) {
      const reason = receipt.refused.find(({ id }) => id === answer.id)?.reason
      if (!reason) this.#storage.put({ ...answer, saved: true })
      this.#note({ ...answer, status: reason ? 'refused' : 'saved', reason })
      this.#unsent.delete(answer.id)
    }
    for (const answer of receipt.answers) this.#note({ ...answer, status: 'saved' })
    this.#cursor = receipt.cursor
    this.#clockOffset = this.#storage.clockOffset = receipt.now - Date.now()
  }

  #note(entry: Entry<Value>): void {
    const known = this.#entries.get(entry.key)
    const isNews = known?.id === entry.id ? known.status !== 'saved' : supersedes(entry, known)
    if (isNews) this.#entries.set(entry.key, entry)
  }

  #publish(change: Partial<OutboxState<Value>> = {}): void {
    this.state = { ...this.state, ...change, entries: new Map(this.#entries) }
    for (const listener of this.#listeners) listener()
  }
}
