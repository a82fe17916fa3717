import { type Answer, isEmpty, standingAnswers } from './answer.ts'

export interface Entry<Value> extends Answer<Value> {
  status: 'saved' | 'waiting' | 'refused'
  /** Why the server refused it. */
  reason?: string
}

/** Every answer that a page knows of, from whatever device, and what they come to for each key. */
export class Ledger<Value> {
  /** A key's entry is saved only if all its answers are. One whose answers came to nothing has none. */
  readonly entries = new Map<string, Entry<Value>>()
  readonly #byKey = new Map<string, Map<string, Entry<Value>>>()

  all(): Entry<Value>[] {
    return [...this.#byKey.keys()].flatMap((key) => this.of(key))
  }

  of(key: string): Entry<Value>[] {
    return [...(this.#byKey.get(key)?.values() ?? [])]
  }

  find({ key, id }: Answer): Entry<Value> | undefined {
    return this.#byKey.get(key)?.get(id)
  }

  set(entry: Entry<Value>): void {
    this.#byKey.set(entry.key, (this.#byKey.get(entry.key) ?? new Map()).set(entry.id, entry))
    this.#sumUp(entry.key)
  }

  delete({ key, id }: Answer): void {
    this.#byKey.get(key)?.delete(id)
    this.#sumUp(key)
  }

  #sumUp(key: string): void {
    const given = this.of(key)
    const standing = standingAnswers(given).get(key)
    const unsaved =
      given.find(({ status }) => status === 'refused') ?? given.find(({ status }) => status === 'waiting')
    if (!standing || (isEmpty(standing) && !unsaved)) this.entries.delete(key)
    else this.entries.set(key, { ...standing, status: unsaved?.status ?? 'saved', reason: unsaved?.reason })
  }
}
