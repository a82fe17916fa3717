import type { Answer } from './answer.ts'

const CLOCK_KEY = 'hexapla:1:clock'

/** An answer that this browser holds. It is kept once saved too, for a page reloaded without a connection. */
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
    this.#prefix = `hexapla:1:${name}:`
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
    const found = this.#try((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index))
        .filter((key) => key?.startsWith(this.#prefix))
        .map((key) => JSON.parse(storage.getItem(key!)!) as StoredAnswer<Value>),
    )
    return found ?? []
  }

  /** Says whether the browser took it. */
  put(answer: StoredAnswer<Value>): boolean {
    const taken = this.#try((storage) => {
      storage.setItem(this.#prefix + answer.id, JSON.stringify(answer))
      return true
    })
    return taken ?? false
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

  #try<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#storage())
    } catch {
      return undefined
    }
  }
}
