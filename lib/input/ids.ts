import { xxh3 } from '@node-rs/xxhash'

const MAX_LOAD = 0.8

/** Holds each hash as two halves side by side, since a bigint is allocated whenever it is read. */
class HashTable {
  #halves = new Int32Array(32)
  #size = 0

  /** `high` is never zero, which marks a free slot. */
  add(high: number, low: number): boolean {
    if (2 * this.#size >= MAX_LOAD * this.#halves.length) this.#grow()
    const halves = this.#halves
    let at = 2 * ((low >>> 1) % (halves.length >> 1))
    for (; halves[at] !== 0; at = (at + 2) % halves.length)
      if (halves[at] === high && halves[at + 1] === low) return false
    halves[at] = high
    halves[at + 1] = low
    this.#size++
    return true
  }

  #grow(): void {
    const earlier = this.#halves
    this.#halves = new Int32Array(2 * Math.ceil(0.75 * earlier.length))
    this.#size = 0
    for (let at = 0; at < earlier.length; at += 2) if (earlier[at]) this.add(earlier[at]!, earlier[at + 1]!)
  }
}

/** Remembers ids by their 64-bit hashes. A Set of twenty million strings would take gigabytes. */
export class HashSet {
  // One table would need its memory two and a half times over while it grew.
  readonly #tables = Array.from({ length: 256 }, () => new HashTable())

  /** Says whether the hash is new. */
  add(hash: bigint): boolean {
    const high = Number(BigInt.asIntN(32, hash >> 32n)) || 1
    return this.#tables[high >>> 24]!.add(high, Number(BigInt.asIntN(32, hash)))
  }
}

export function hashOf(text: string): bigint {
  return xxh3.xxh64(text)
}

/** An id as a string, or '' where a row has none. */
export function idOf(value: unknown): string {
  return value == null ? '' : (typeof value === 'object' ? JSON.stringify(value) : String(value)).trim()
}

/**
 * Gives a function that names a row by a hash of its content, so that it keeps its id in any order and format.
 * A repeated row adds its number.
 */
export function contentIds(): (content: string, rowNumber: number) => string {
  const seen = new HashSet()
  return (content, rowNumber) => {
    const hash = hashOf(content)
    const id = hash.toString(16).padStart(16, '0')
    return seen.add(hash) ? id : `${id}-${rowNumber}`
  }
}
