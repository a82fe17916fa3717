/** The counts of one language's stems. */
interface StemCounts {
  occurrences: Float64Array
  links: Float64Array
}

const hashOf = (source: number, target: number): number =>
  Math.imul(Math.imul(source, 0x85ebca6b) ^ target, 0x9e3779b1)

/** How often the stems of one stemmer were linked. A Map of so many pairs would be several times slower. */
export class StemLinks {
  readonly sides: [StemCounts, StemCounts]
  readonly #shift: number
  /** An open-addressed table of pairs of stems, and each pair's count. */
  readonly #pairs: Int32Array
  readonly #counts: Float64Array
  /** A bit for each hash that some pair has. Most pairs were never linked, and this says so without leaving the cache. */
  readonly #filter = new Int32Array(1 << 16)

  constructor([sources, targets]: [number, number], pairs: number) {
    const countsOf = (size: number): StemCounts => ({
      occurrences: new Float64Array(size),
      links: new Float64Array(size),
    })
    this.sides = [countsOf(sources), countsOf(targets)]
    this.#shift = Math.clz32(2 * pairs + 1)
    this.#counts = new Float64Array(2 ** (32 - this.#shift))
    this.#pairs = new Int32Array(2 * this.#counts.length)
  }

  #slotOf(source: number, target: number, hash: number): number {
    const pairs = this.#pairs
    let slot = (hash >>> this.#shift) << 1
    while (pairs[slot] !== 0 && (pairs[slot] !== source || pairs[slot + 1] !== target))
      slot = (slot + 2) & (pairs.length - 1)
    return slot >> 1
  }

  /** Calls `visit` for each cell of the grid of some stems by others in which they were linked. 0 is no stem. */
  eachLink(
    sources: Int32Array,
    rows: number,
    targets: Int32Array,
    columns: number,
    visit: (row: number, column: number, links: number) => void,
  ): void {
    const filter = this.#filter
    for (let row = 0; row < rows; row++) {
      const source = sources[row]!
      if (source === 0) continue
      for (let column = 0; column < columns; column++) {
        const hash = hashOf(source, targets[column]!)
        if ((filter[hash >>> 16]! & (1 << (hash >>> 11))) === 0) continue
        const links = this.#counts[this.#slotOf(source, targets[column]!, hash)]!
        // Taking a pair out can leave a trace of rounding.
        if (links > 0.01) visit(row, column, links)
      }
    }
  }

  add(source: number, target: number, amount: number): void {
    const hash = hashOf(source, target)
    const slot = this.#slotOf(source, target, hash)
    this.#filter[hash >>> 16]! |= 1 << (hash >>> 11)
    this.#pairs[2 * slot] = source
    this.#pairs[2 * slot + 1] = target
    this.#counts[slot]! += amount
    this.sides[0].links[source]! += amount
    this.sides[1].links[target]! += amount
  }
}
