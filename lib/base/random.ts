import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number

export function seededDraw(seed: number): Draw {
  const generator = mersenne(seed)
  return (bound) => uniformInt(generator, 0, bound - 1)
}

export function shuffled<Item>(items: readonly Item[], draw: Draw): Item[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = draw(last + 1)
    ;[result[last], result[other]] = [result[other]!, result[last]!]
  }
  return result
}
