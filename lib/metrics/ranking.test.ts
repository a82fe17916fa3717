import { randomLcg, randomNormal } from 'd3-random'
import { expect, test } from 'vitest'
import { mean } from './bootstrap.ts'
import { CHRF } from './chrf.ts'
import { kendallTau } from './kendall.ts'
import { MEAN } from './metric.ts'
import { pairMatrix, rankingTable } from './ranking-tables.ts'
import { type DesignOptions, designOf, rankSystems } from './ranking.ts'
import { describeTests } from './units.ts'

const normalOf = (seed: number) => randomNormal.source(randomLcg(seed))()
const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index))

function rank(systems: Record<string, (number | undefined)[]>, options?: DesignOptions, scorer = MEAN) {
  const entrants = Object.entries(systems).map(([system, scores]) => ({
    system,
    counts: Float64Array.from(scores.flatMap((score) => (score === undefined ? [0, 0] : [score, 1]))),
    has: (row: number) => scores[row] !== undefined,
  }))
  return rankSystems(scorer, entrants, designOf([...Object.values(systems)[0]!.keys()], options))
}

test('ranks and clusters follow from who beats whom', () => {
  const wave = (level: number, phase: number) =>
    times(40, (row) => level + Math.cos((Math.PI * row) / 2 + phase))
  // The middle system is too close to either neighbour to be told from it.
  const systems = { last: wave(0, 0), c: wave(5, 0), b: wave(5.2, Math.PI), a: wave(5.4, 0), top: wave(9, 0) }
  const ranked = rank(systems)
  expect(ranked.ranking.map(({ system, ranks, cluster }) => [system, ranks, cluster])).toEqual([
    ['top', [1, 1], 1],
    ['a', [2, 3], 2],
    ['b', [2, 4], 2],
    ['c', [3, 4], 2],
    ['last', [5, 5], 3],
  ])
  expect(rankingTable({ label: 'Mean' }, ranked.ranking, '').rules).toEqual([1, 4])
  expect(pairMatrix({ label: 'Mean' }, ranked).rows[1]!.slice(1, 5)).toMatchObject([
    { text: '−3.60*', tone: 'bad' },
    '–',
    { text: '0.20' },
    { text: '0.40*', tone: 'good' },
  ])
  const penalties = rank(systems, {}, { ...MEAN, lowerIsBetter: true }).ranking
  expect(penalties[0]).toMatchObject({ system: 'last', ranks: [1, 1], cluster: 1 })
})

test('two equal systems whose quality varies by document are told apart in at most 6% of runs', () => {
  const normal = normalOf(7)
  const documents = times(30, (document) => times(1 + (document % 9), () => String(document))).flat()
  const system = (name: string) => {
    const levels = times(30, () => 0.08 * normal())
    const counts = documents.flatMap((document, row) => {
      const [length, quality] = [20 + 10 * (row % 17), 0.6 + levels[Number(document)]! + 0.05 * normal()]
      return times(6, (order) => [
        length,
        length,
        Math.round(length * Math.min(1, quality) ** (1 + order / 3)),
      ]).flat()
    })
    return { system: name, counts: Float64Array.from(counts) }
  }
  const rows = [...documents.keys()]
  const shareClaimed = (runs: number, documentOf?: (row: number) => string) =>
    mean(
      times(runs, (seed) => {
        const design = designOf(rows, { documentOf, seed, resamples: 199 })
        return Number(rankSystems(CHRF, [system('a'), system('b')], design).ranking[1]!.cluster === 2)
      }),
    )
  expect(shareClaimed(2000, (row) => documents[row]!)).toBeLessThanOrEqual(0.06)
  expect(shareClaimed(200)).toBeGreaterThan(0.2)
})

// Beyond 1,024 rows they are pooled. Sorted rows would show a pooling that is not random.
test.each([500, 20_000])('the interval of a mean of %i rows is as wide as theory says', (size) => {
  const scores = times(size, normalOf(3)).sort((one, other) => one - other)
  const { mean: value, low, high } = rank({ only: scores }).ranking[0]!
  expect(value).toBeCloseTo(mean(scores), 10)
  expect(Math.abs(((high! - low!) * Math.sqrt(size)) / (2 * 1.96) - 1)).toBeLessThan(0.12)
})

test('a pair is tested on the rows that both have', () => {
  const easy = times(30, (row) => (row < 20 ? 90 + (row % 5) : undefined))
  const all = times(30, (row) => (row < 20 ? 91 + (row % 5) : 10))
  const apart = times(30, (row) => (row < 20 ? undefined : 9))
  const { ranking, differences } = rank({ easy, all, apart, none: times(30, () => undefined) })
  expect(ranking.map(({ system, ranks }) => [system, ...ranks])).toEqual([
    ['easy', 2, 3],
    ['all', 1, 1],
    ['apart', 2, 3],
  ])
  expect(differences.map(({ first, second, rows, value }) => [first, second, rows, value])).toEqual([
    ['easy', 'all', 20, -1],
    ['all', 'apart', 10, 1],
  ])
})

test('averaged over strata, each has the same weight', () => {
  const stratumOf = (row: number) => (row < 10 ? 'small' : 'large')
  const systems = { a: times(40, (row) => (row < 10 ? 8 : 2)), b: times(40, (row) => (row < 10 ? 0 : 5)) }
  expect(rank(systems).ranking.map(({ mean }) => mean)).toEqual([3.75, 3.5])
  const { ranking, differences } = rank(systems, { stratumOf })
  expect(ranking.map(({ mean }) => mean)).toEqual([5, 2.5])
  expect(differences[0]!.p).toBeLessThan(0.1)
})

test('the rows that a pair lacks would give its test a power of about 80%', () => {
  const noise = times(100, (row) => (row % 2 ? 1 : -1))
  const [pair] = rank({ a: noise.map((value) => value + 0.1), b: noise.map(() => 0) }).differences
  expect(Math.abs((100 + pair!.moreRows!) / (2.8 / 0.1) ** 2 - 1)).toBeLessThan(0.2)
})

test('few documents are cut into runs, and the report says so', () => {
  const { units } = designOf([...Array(75).keys()], { documentOf: (row) => String(Math.floor(row / 25)) })
  expect(units).toEqual({ kind: 'runs', documents: 3, count: 9 })
  expect(describeTests(units)).toMatch(/9 runs of up to 10 rows, not corrected.*only 3 documents/)
})

test('one row gives a score, and neither an interval nor a winner', () => {
  expect(rank({ a: [1], b: [2] }).ranking[0]).toEqual({
    system: 'b',
    mean: 2,
    low: null,
    high: null,
    ranks: [1, 2],
    cluster: 1,
  })
})

test('Kendall’s tau allows for ties', () => {
  const tau = (xs: number[], ys: number[]) => kendallTau(xs.map((x, index) => [x, ys[index]!]))
  expect([tau([1, 2, 3], [3, 2, 1]), tau([1, 2], [4, 4])]).toEqual([-1, null])
  expect(tau([1, 1, 2, 3], [1, 2, 2, 3])).toBeCloseTo(4 / 5)
})
