import { sum } from '../base/collections.ts'
import { MAX_TOKENS } from './grid.ts'

/** Jumps of up to this many words are told apart. All longer ones are alike. */
const REACH = 3
const FAR = 2 * REACH + 1
const JUMPS = FAR + 1
const SMOOTHING = 20
/** How much of their weight earlier jumps keep each time the chances are learnt. */
const MEMORY = 0.3
/** The chance that a word translates nothing. */
const UNLINKED = 0.08
/** Paths less likely than this are not followed, which saves most of the work. */
const NEGLIGIBLE = 1e-3

/** One direction of one sentence: each word is the translation of one source word, or of none. */
export interface Trellis {
  /** For each word in turn, the odds of each source. Replaced by probabilities. */
  odds: Float64Array
  /** A jump's context is that of the source it leaves plus that of the word it is made for. */
  sourceContexts: readonly number[]
  wordContexts: readonly number[]
}

/** A hidden Markov model of how far the source of one word lies from that of the word before. */
export class WordOrder {
  readonly #chances: Float64Array
  readonly #counts: Float64Array
  /** For each word, where the path stood before it, and the chance of jumping from there to each source. */
  readonly #standing = new Float64Array(MAX_TOKENS * (MAX_TOKENS + 1))
  readonly #arriving = new Float64Array(MAX_TOKENS ** 2)
  readonly #scales = new Float64Array(MAX_TOKENS)
  /** For each source, how well the rest of the sentence goes from it, before and after its own odds. */
  readonly #future = new Float64Array(MAX_TOKENS)
  readonly #reward = new Float64Array(MAX_TOKENS)

  constructor(contexts: number) {
    this.#chances = new Float64Array(contexts * JUMPS)
    this.#counts = new Float64Array(contexts * JUMPS)
    for (let jump = 0; jump < FAR; jump++) this.#counts[jump] = 0.5 ** Math.abs(jump - REACH - 1)
    this.#counts[FAR] = 1
    this.learn()
  }

  /** Turns the jumps counted so far into chances. A rare context leans on all the others. */
  learn(): void {
    const overall = new Float64Array(JUMPS).fill(0.01)
    this.#counts.forEach((count, index) => (overall[index % JUMPS]! += count))
    const total = sum(overall, Number)
    for (let first = 0; first < this.#counts.length; first += JUMPS) {
      const counts = this.#counts.subarray(first, first + JUMPS)
      const seen = sum(counts, Number)
      counts.forEach((count, jump) => {
        this.#chances[first + jump] = (count + (SMOOTHING * overall[jump]!) / total) / (seen + SMOOTHING)
      })
    }
    this.#counts.forEach((count, index) => (this.#counts[index] = MEMORY * count))
  }

  /** The forward-backward algorithm. */
  weigh(trellis: Trellis): void {
    this.#forward(trellis)
    this.#backward(trellis)
  }

  #forward({ odds, sourceContexts, wordContexts }: Trellis): void {
    const chances = this.#chances
    const standing = this.#standing
    const arriving = this.#arriving
    const sources = sourceContexts.length
    standing.fill(0, 0, sources)
    standing[0] = 1
    arriving.fill(0, 0, sources * wordContexts.length)
    for (let word = 0, base = 0; word < wordContexts.length; word++, base += sources) {
      let far = 0
      for (let from = 0; from < sources; from++) {
        const mass = standing[base + from]!
        if (mass < NEGLIGIBLE) continue
        const context = (sourceContexts[from]! + wordContexts[word]!) * JUMPS
        far += mass * chances[context + FAR]!
        const last = Math.min(sources - 1, from + REACH)
        for (let to = Math.max(0, from - REACH); to <= last; to++) {
          arriving[base + to]! += mass * chances[context + REACH + to - from]!
        }
      }
      far /= sources
      let total = 0
      for (let at = base; at < base + sources; at++) {
        arriving[at]! += far
        odds[at]! *= 1 - UNLINKED
        standing[at + sources] = arriving[at]! * odds[at]! + standing[at]! * UNLINKED
        total += standing[at + sources]!
      }
      const scale = (this.#scales[word] = 1 / total)
      for (let at = base + sources; at < base + 2 * sources; at++) standing[at]! *= scale
    }
  }

  #backward({ odds, sourceContexts, wordContexts }: Trellis): void {
    const chances = this.#chances
    const counts = this.#counts
    const future = this.#future
    const reward = this.#reward
    const standing = this.#standing
    const arriving = this.#arriving
    const sources = sourceContexts.length
    future.fill(1, 0, sources)
    for (let word = wordContexts.length - 1; word >= 0; word--) {
      const base = word * sources
      const scale = this.#scales[word]!
      let far = 0
      for (let to = 0; to < sources; to++) {
        reward[to] = odds[base + to]! * future[to]! * scale
        far += reward[to]!
        odds[base + to] = arriving[base + to]! * reward[to]!
      }
      far /= sources
      for (let from = 0; from < sources; from++) {
        const mass = standing[base + from]!
        let onward = UNLINKED * scale * future[from]!
        if (mass >= NEGLIGIBLE) {
          const context = (sourceContexts[from]! + wordContexts[word]!) * JUMPS
          const byFar = chances[context + FAR]! * far
          counts[context + FAR]! += mass * byFar
          onward += byFar
          const last = Math.min(sources - 1, from + REACH)
          for (let to = Math.max(0, from - REACH); to <= last; to++) {
            const jump = context + REACH + to - from
            const byJump = chances[jump]! * reward[to]!
            counts[jump]! += mass * byJump
            onward += byJump
          }
        }
        future[from] = onward
      }
    }
  }
}

/** Turns odds into probabilities as if word order said nothing: the first pass, when nothing is known of it. */
export function weighWithoutOrder(odds: Float64Array, words: number, sources: number): void {
  for (let base = 0; base < words * sources; base += sources) {
    let total = UNLINKED * sources
    for (let at = base; at < base + sources; at++) total += odds[at]!
    for (let at = base; at < base + sources; at++) odds[at]! /= total
  }
}
