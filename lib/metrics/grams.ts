/** A text as numbers: its characters' code points, or its words' places in a vocabulary. */
export type Symbols = Int32Array

/** A node is an n-gram, and these are its fields. Node 0 is the empty n-gram. */
const PREFIX = 0
const LAST = 1
/** The n-gram without its first symbol. It is always the older node. */
const SUFFIX = 2
const ORDER = 3
/** The most times that any one reference has it. */
const COUNT = 4
/** All zeros between uses. */
const TALLY = 5
const FIELDS = 6

const MAX_ORDER = 6

/** Enough for the longest chains. Fresh memory for each row would keep the garbage collector busy. */
const REUSED_LENGTH = 1 << 23
let reused: Int32Array | undefined

/**
 * The n-grams of a row's references, as an Aho–Corasick automaton: an output then costs about one step a symbol,
 * whatever the number of orders, and no string is made. Instances share their memory, so only the newest may be used.
 */
export class Grams {
  readonly #orders: number
  readonly #nodes: Int32Array
  /** Finds a node by its prefix and last symbol. */
  readonly #table: Int32Array
  #end = FIELDS

  constructor(references: readonly Symbols[], orders: number) {
    const nodes = 1 + orders * references.reduce((total, { length }) => total + length, 0)
    const slots = 2 ** (32 - Math.clz32(2 * nodes))
    const needed = slots + FIELDS * nodes
    const memory =
      needed > REUSED_LENGTH ? new Int32Array(needed) : (reused ??= new Int32Array(REUSED_LENGTH))
    this.#orders = orders
    this.#table = memory.fill(0, 0, slots + FIELDS).subarray(0, slots)
    this.#nodes = memory.subarray(slots, needed)
    for (const reference of references) this.#add(reference)
  }

  /** The slot that holds the node for a prefix and a symbol, or the free one that would. */
  #slotOf(prefix: number, last: number): number {
    const nodes = this.#nodes
    const table = this.#table
    const mask = table.length - 1
    let slot = Math.imul(Math.imul(prefix, 0x85ebca6b) ^ last, 0x9e3779b1) >>> Math.clz32(mask)
    for (let node = table[slot]!; node !== 0; node = table[slot]!) {
      if (nodes[node + PREFIX] === prefix && nodes[node + LAST] === last) break
      slot = (slot + 1) & mask
    }
    return slot
  }

  /** The node for a prefix and a symbol. If it is new, so may its suffixes be. */
  #extend(prefix: number, last: number): number {
    const nodes = this.#nodes
    const found = this.#table[this.#slotOf(prefix, last)]!
    if (found !== 0) return found
    const suffix = prefix === 0 ? 0 : this.#extend(nodes[prefix + SUFFIX]!, last)
    const node = this.#end
    this.#end += FIELDS
    this.#table[this.#slotOf(prefix, last)] = node
    nodes[node + PREFIX] = prefix
    nodes[node + LAST] = last
    nodes[node + SUFFIX] = suffix
    nodes[node + ORDER] = nodes[prefix + ORDER]! + 1
    nodes[node + COUNT] = nodes[node + TALLY] = 0
    return node
  }

  #add(reference: Symbols): void {
    const nodes = this.#nodes
    for (let index = 0, node = 0; index < reference.length; index++) {
      node = this.#extend(index < this.#orders ? node : nodes[node + SUFFIX]!, reference[index]!)
      nodes[node + TALLY]!++
    }
    for (let node = this.#end - FIELDS; node > 0; node -= FIELDS) {
      nodes[node + COUNT] = Math.max(nodes[node + COUNT]!, takeTally(nodes, node))
    }
  }

  /** How many of an output's n-grams the references have, by order from 1. The next call overwrites them. */
  shared(output: Symbols): Int32Array {
    SHARED.fill(0)
    if (output.length === 0) return SHARED
    const nodes = this.#nodes
    const table = this.#table
    // Only the longest n-gram that ends at each symbol is tallied here. It stands for its suffixes too.
    for (let index = 0, node = 0; index < output.length; index++) {
      let prefix = nodes[node + ORDER] === this.#orders ? nodes[node + SUFFIX]! : node
      while ((node = table[this.#slotOf(prefix, output[index]!)]!) === 0 && prefix !== 0) {
        prefix = nodes[prefix + SUFFIX]!
      }
      nodes[node + TALLY]!++
    }
    for (let node = this.#end - FIELDS; node > 0; node -= FIELDS) {
      // The lesser of the two, without a branch that the processor could not predict.
      const count = nodes[node + COUNT]!
      const surplus = takeTally(nodes, node) - count
      SHARED[nodes[node + ORDER]! - 1]! += count + (surplus & (surplus >> 31))
    }
    return SHARED
  }
}

const SHARED = new Int32Array(MAX_ORDER)

/** Gives a node's tally, and hands it on to its suffix. Call it from the newest node back. */
function takeTally(nodes: Int32Array, node: number): number {
  const tally = nodes[node + TALLY]!
  nodes[node + TALLY] = 0
  nodes[nodes[node + SUFFIX]! + TALLY]! += tally
  return tally
}

/** Numbers the words of a row's references. Any other word matches nothing, so all those share one number. */
export function numberWords(
  references: readonly string[][],
  outputs: readonly string[][],
): Record<'references' | 'outputs', Symbols[]> {
  const vocabulary = new Map<string, number>()
  for (const words of references)
    for (const word of words) if (!vocabulary.has(word)) vocabulary.set(word, vocabulary.size)
  const numbers = new Int32Array([...references, ...outputs].reduce((total, { length }) => total + length, 0))
  let end = 0
  const numbered = (words: readonly string[]): Symbols => {
    for (let index = 0; index < words.length; index++) numbers[end++] = vocabulary.get(words[index]!) ?? -1
    return numbers.subarray(end - words.length, end)
  }
  return { references: references.map(numbered), outputs: outputs.map(numbered) }
}
