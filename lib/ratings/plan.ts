import { seededDraw, shuffled } from '../base/random.ts'

/** The first of the candidates by each cost in turn. */
function cheapest(candidates: readonly number[], ...costs: ((person: number) => number)[]): number {
  return candidates.reduce((best, person) => {
    for (const cost of costs) {
      const gap = cost(person) - cost(best)
      if (gap !== 0) return gap < 0 ? person : best
    }
    return best
  })
}

/**
 * Gives each unit of work to `copies` people, and returns each person's units. Units are dealt in rounds, the heaviest
 * first, so that loads are even. Within a round, a unit goes to people who are not yet linked by shared work, or else
 * who have shared the least, so that everyone can be compared with the others.
 */
export function planWork(
  weights: readonly number[],
  people: number,
  copies: number,
  seed: number,
): number[][] {
  const draw = seededDraw(seed)
  const order = shuffled([...weights.keys()], draw).sort((a, b) => weights[b]! - weights[a]!)
  const shares = Array.from({ length: people }, (): number[] => [])
  const everyone = shuffled([...shares.keys()], draw)
  const loads = new Float64Array(people)
  const shared = shares.map(() => new Uint32Array(people))
  let groups = [...shares.keys()]
  for (const unit of order) {
    const chosen: number[] = []
    const familiar = new Uint32Array(people)
    while (chosen.length < copies) {
      const linked = new Set(chosen.map((person) => groups[person]))
      const next = cheapest(
        everyone.filter((person) => shares[person]!.at(-1) !== unit),
        (person) => shares[person]!.length,
        (person) => Number(linked.has(groups[person])),
        (person) => familiar[person]!,
        (person) => loads[person]!,
      )
      chosen.push(next)
      shares[next]!.push(unit)
      loads[next]! += weights[unit]!
      shared[next]!.forEach((count, person) => (familiar[person]! += count))
    }
    for (const one of chosen) for (const other of chosen) shared[one]![other]!++
    const joined = new Set(chosen.map((person) => groups[person]!))
    const merged = groups[chosen[0]!]!
    groups = groups.map((group) => (joined.has(group) ? merged : group))
  }
  return shares.map((units) => units.sort((a, b) => a - b))
}
