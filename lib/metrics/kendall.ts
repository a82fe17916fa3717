/** How many pairs of a sorted list are tied. */
function tiedPairs<Item>(sorted: readonly Item[], areTied: (one: Item, other: Item) => boolean): number {
  let [pairs, run] = [0, 0]
  for (let index = 1; index < sorted.length; index++) {
    run = areTied(sorted[index - 1]!, sorted[index]!) ? run + 1 : 0
    pairs += run
  }
  return pairs
}

/** Sorts by merging, and counts the pairs that were out of order. */
function inversionsOf(values: readonly number[]): { sorted: number[]; inversions: number } {
  if (values.length < 2) return { sorted: [...values], inversions: 0 }
  const left = inversionsOf(values.slice(0, values.length >> 1))
  const right = inversionsOf(values.slice(values.length >> 1))
  const sorted: number[] = []
  let [taken, inversions] = [0, left.inversions + right.inversions]
  for (const value of right.sorted) {
    while (taken < left.sorted.length && left.sorted[taken]! <= value) sorted.push(left.sorted[taken++]!)
    inversions += left.sorted.length - taken
    sorted.push(value)
  }
  return { sorted: sorted.concat(left.sorted.slice(taken)), inversions }
}

/** Kendall's tau-b, by Knight's method. Null where either side has only one value. */
export function kendallTau(points: readonly (readonly [x: number, y: number])[]): number | null {
  const byX = points.toSorted((one, other) => one[0] - other[0] || one[1] - other[1])
  const { sorted, inversions } = inversionsOf(byX.map(([, y]) => y))
  const pairs = (points.length * (points.length - 1)) / 2
  const inX = tiedPairs(byX, (one, other) => one[0] === other[0])
  const inY = tiedPairs(sorted, (one, other) => one === other)
  const inBoth = tiedPairs(byX, (one, other) => one[0] === other[0] && one[1] === other[1])
  const scale = Math.sqrt((pairs - inX) * (pairs - inY))
  return scale > 0 ? (pairs - inX - inY + inBoth - 2 * inversions) / scale : null
}
