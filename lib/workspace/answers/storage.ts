import type { Answer } from './answer.ts'

const PREFIX = 'hexapla:1:'
const CLOCK_KEY = `${PREFIX}clock`

/** An answer that this browser gave. It is kept once saved too, in case the server goes back to a backup. */
export interface StoredAnswer<Value> extends Answer<Value> {
  saved?: boolean
}

/** One person's answers in the browser's storage. Each has its own key, so that tabs never overwrite each other. */
export class AnswerStorage<Value> {
  readonly #storage: () => Storage
  readonly #prefix: string

  /** Storage is asked for at each use, because a browser that forbids it throws at the asking. */
  constructor(storage: () => Storage, name: string) {
    this.#storage = storage
    this.#prefix = `${PREFIX}${name}:`
  }

  /** Kept because a page that is reloaded without a connection bears the time at which it was first served. */
  get clockOffset(): number | undefined {
    const stored = this.#try((storage) => storage.getItem(CLOCK_KEY))
    return stored ? Number(stored) : undefined
  }

  set clockOffset(offset: number) {
    this.#try((storage) => storage.setItem(CLOCK_KEY, String(offset)))
  }

  all(): StoredAnswer<Value>[] {
    return this.#entriesUnder(this.#prefix).map(([, answer]) => answer)
  }

  /** Says whether the browser took it. Where there is no room, the copies of saved answers make way. */
  put(answer: StoredAnswer<Value>): boolean {
    const write = (storage: Storage): boolean => {
      storage.setItem(this.#prefix + answer.id, JSON.stringify(answer))
      return true
    }
    if (this.#try(write)) return true
    for (const [key, { saved }] of this.#entriesUnder(PREFIX)) if (saved) this.#storage().removeItem(key)
    return this.#try(write) ?? false
  }

  remove({ id }: Answer): void {
    this.#try((storage) => storage.removeItem(this.#prefix + id))
  }

  /** The answer that another tab has just put here, if that is what the event tells of. */
  from({ key, newValue }: Pick<StorageEvent, 'key' | 'newValue'>): StoredAnswer<Value> | undefined {
    return key?.startsWith(this.#prefix) && newValue
      ? (JSON.parse(newValue) as StoredAnswer<Value>)
      : undefined
  }

  #entriesUnder(prefix: string): [key: string, answer: StoredAnswer<Value>][] {
    const found = this.#try((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index)!)
        .filter((key) => key.startsWith(prefix))
        .map((key): [string, StoredAnswer<Value>] => [key, JSON.parse(storage.getItem(key)!)]),
    )
    return found ?? []
  }

  #try<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#storage())
    } catch {
      return undefined
    }
  }
}
