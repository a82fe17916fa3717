import { inBatches } from '../base/collections.ts'
import { seededDraw, shuffled } from '../base/random.ts'

/** More units are pooled at random into this many, which bounds the time and keeps the variance. */
const MAX_UNITS = 1024

/** The sums of all 256 subsets of eight units are made once, and each draw then picks one. */
const BLOCK = 8

/**
 * Draws of a random half of the units, each unit by the toss of a coin. Swapping two systems on such a half is a
 * permutation test, and scoring the half alone is the "double or nothing" bootstrap, so one set of sums serves both.
 */
export interface Halves {
  draws: number
  /** The rows of up to eight units, and for each draw a byte that says which of those are in. */
  blocks: { units: number[][]; picks: Uint8Array }[]
}

export function drawHalves(units: readonly number[][], draws: number, seed: number): Halves {
  const draw = seededDraw(seed)
  let pooled = units
  if (units.length > MAX_UNITS) {
    const hands = Array.from({ length: MAX_UNITS }, (): number[][] => [])
    shuffled(units, draw).forEach((unit, index) => hands[index % MAX_UNITS]!.push(unit))
    pooled = hands.map((hand) => hand.flat())
  }
  const blocks = Array.from(inBatches(pooled, BLOCK), (own) => {
    const picks = new Uint8Array(draws)
    for (let index = 0; index < draws; index++) picks[index] = draw(2 ** own.length)
    return { units: own, picks }
  })
  return { draws, blocks }
}

/** The same draws, of only some rows. */
export function halvesWithin({ draws, blocks }: Halves, isKept: (row: number) => boolean): Halves {
  const kept = blocks.map(({ units, picks }) => ({ units: units.map((unit) => unit.filter(isKept)), picks }))
  return { draws, blocks: kept.filter(({ units }) => units.some(({ length }) => length > 0)) }
}

export interface HalfSums {
  total: Float64Array
  /** Each draw's, end to end. */
  halves: Float64Array
}

/** Writes the sum of each subset of the units, in the order of the bytes that name them. The last is the whole. */
function sumSubsets(
  units: readonly number[][],
  counts: Float64Array,
  width: number,
  subsets: Float64Array,
): Float64Array {
  let filled = width
  for (const unit of units) {
    subsets.fill(0, filled, filled + width)
    for (const row of unit) {
      for (let index = 0; index < width; index++) subsets[filled + index]! += counts[row * width + index]!
    }
    for (let at = width; at < filled; at += width) {
      for (let index = 0; index < width; index++) {
        subsets[filled + at + index] = subsets[at + index]! + subsets[filled + index]!
      }
    }
    filled *= 2
  }
  return subsets.subarray(filled - width, filled)
}

/** Sums the rows' counts, which stand end to end. */
export function sumHalves({ draws, blocks }: Halves, counts: Float64Array, width: number): HalfSums {
  const total = new Float64Array(width)
  const halves = new Float64Array(draws * width)
  const size = 2 ** Math.max(0, ...blocks.map(({ units }) => units.length)) * width
  const subsets = new Float64Array(4 * size)
  const none = new Uint8Array(draws)
  // Four blocks at a time, since writing to `halves` is what costs most.
  for (const four of inBatches(blocks, 4)) {
    for (const [place, { units }] of four.entries()) {
      const whole = sumSubsets(units, counts, width, subsets.subarray(place * size))
      for (let index = 0; index < width; index++) total[index]! += whole[index]!
    }
    const [first = none, second = none, third = none, fourth = none] = four.map(({ picks }) => picks)
    for (let draw = 0, at = 0; draw < draws; draw++) {
      const a = first[draw]! * width
      const b = second[draw]! * width + size
      const c = third[draw]! * width + 2 * size
      const d = fourth[draw]! * width + 3 * size
      for (let index = 0; index < width; index++) {
        halves[at++]! +=
          subsets[a + index]! + subsets[b + index]! + (subsets[c + index]! + subsets[d + index]!)
      }
    }
  }
  return { total, halves }
}
