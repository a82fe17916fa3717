import { hash } from 'node:crypto'
import { byCodeUnit, groupBy, sum } from '../base/collections.ts'

export interface SampleOptions<Item> {
  size: number
  /** A string, such as `42:items`, makes a draw that is independent of the plain seed's. */
  seed: number | string
  idOf: (item: Item) => string
  stratumOf?: (item: Item) => string
  /** Each stratum's full size, where the candidates are only its lowest-ranked. */
  stratumSizes?: ReadonlyMap<string, number>
}

/** The items in order of the hexadecimal SHA-256 of `SEED:ID`. */
export function ranked<Item>(
  items: readonly Item[],
  seed: number | string,
  idOf: (item: Item) => string,
): Item[] {
  return items
    .map((item) => ({ item, rank: hash('sha256', `${seed}:${idOf(item)}`) }))
    .sort((a, b) => byCodeUnit(a.rank, b.rank))
    .map(({ item }) => item)
}

/** Shares `size` places among strata by largest remainder. A tie goes to the name that sorts first. */
function allocate(strata: ReadonlyMap<string, number>, size: number): Map<string, number> {
  const total = sum(strata.values(), (length) => length)
  const quotas = [...strata].map(([name, length]) => ({
    name,
    whole: Math.floor((length * size) / total),
    remainder: (length * size) % total,
  }))
  const spare = size - sum(quotas, ({ whole }) => whole)
  quotas.sort((a, b) => b.remainder - a.remainder || byCodeUnit(a.name, b.name))
  return new Map(quotas.map(({ name, whole }, index) => [name, whole + (index < spare ? 1 : 0)]))
}

/** The lowest-ranked items, overall or in each stratum, in order of rank. The input's order does not matter. */
export function drawSample<Item>(
  candidates: readonly Item[],
  { size, seed, idOf, stratumOf, stratumSizes }: SampleOptions<Item>,
): Item[] {
  const order = ranked(candidates, seed, idOf)
  if (!stratumOf || size >= order.length) return order.slice(0, size)
  const strata = groupBy(order, stratumOf)
  const indices = allocate(
    stratumSizes ?? new Map([...strata].map(([name, { length }]) => [name, length])),
    size,
  )
  const drawn = new Set([...strata].flatMap(([name, members]) => members.slice(0, indices.get(name))))
  return order.filter((item) => drawn.has(item))
}
