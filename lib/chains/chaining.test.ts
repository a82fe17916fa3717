import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '../base/collections.ts'
import { PUBLISHED_TIERS } from '../dataset/tiers.ts'
import { chainDocuments } from './chaining.ts'
import { gatherDocuments } from './documents.ts'
import { resample } from './resampling.ts'

function chained(documents: [string, number[]][], splitDocuments = false) {
  let start = 0
  const runs = documents.map(([name, words]) => ({ name, start: (start += words.length) - words.length }))
  const lineWords = Uint32Array.from(documents.flatMap(([, words]) => words))
  const rules = { tiers: PUBLISHED_TIERS, minWords: 200, splitDocuments }
  return chainDocuments(gatherDocuments('ids', runs, lineWords), lineWords, rules)
}

const brief = (documents: [string, number[]][], split = false) =>
  chained(documents, split).chains.map(({ tier, words, closedBy }) => `${tier.name} ${words} ${closedBy}`)

test('a chain closes at its floor, at a change of year or body, and at the end', () => {
  expect(
    brief([
      ['2001/a/1', [1500]],
      ['2001/a/2', [500]],
      ['2001/a/3', [300]],
      ['2001/a/hrc/4', [400]],
      ['2002/a/hrc/5', [199]],
      ['2002/s/6', [200]],
    ]),
  ).toEqual(['easy 2000 floor', 'easy 300 break', 'easy 400 break', 'easy 200 end'])
})

test('a document that does not fit stands alone in the lowest tier that holds it, and the chain stays open', () => {
  const documents: [string, number[]][] = [
    ['2001/a/1', [1000]],
    ['2001/a/2', [3001]],
    ['2001/a/3', [4000, 4001]],
    ['2001/a/4', [8000, 7001]],
    ['2001/a/5', [3000]],
  ]
  expect(brief(documents)).toEqual(['easy 3001 alone', 'hard 8001 alone', 'easy 4000 floor'])
  expect(chained(documents).tooLong.map(({ words }) => words)).toEqual([15001])
})

test('a split document continues across the cycle of twenty', () => {
  const expected = [
    ...Array(10).fill('easy 2000 floor'),
    ...Array(7).fill('medium 4000 floor'),
    ...Array(3).fill('hard 8000 floor'),
  ]
  expect(brief([['2001/a/1', Array(73).fill(1000)]], true)).toEqual([...expected, 'easy 1000 end'])
})

test('ids give the year, the symbol and the domain', () => {
  const names = ['2015/a/hrc/28/l_3', '1999/a/hrcx', '2003/td_b/1', '2010/cedaw/c/1']
  const documents = gatherDocuments(
    'ids',
    names.map((name, start) => ({ name, start })),
    new Uint32Array(4),
  )
  expect(documents.map(({ year, symbol, domain }) => [year, symbol, domain])).toEqual([
    ['2015', 'A/HRC/28/L_3', 'Human Rights Council'],
    ['1999', 'A/HRCX', 'General Assembly'],
    ['2003', 'TD_B/1', 'UNCTAD'],
    ['2010', 'CEDAW/C/1', 'CEDAW'],
  ])
})

const anyDocuments = fc.array(
  fc.tuple(
    fc
      .tuple(fc.constantFrom('2001/a', '2001/a', '2001/a', '2002/s'), fc.nat(60))
      .map((parts) => parts.join('/')),
    fc.array(fc.nat(2500), { minLength: 1, maxLength: 12 }),
  ),
  { minLength: 1, maxLength: 80, size: 'max' },
)

test('for any corpus, each line is used once, no chain passes its ceiling and none mixes topics', () => {
  fc.assert(
    fc.property(anyDocuments, fc.boolean(), (documents, split) => {
      const { chains, tooLong, tooShort } = chained(documents, split)
      const words = documents.flatMap(([, lines]) => lines)
      const stretches = [...chains, ...tooLong, ...tooShort]
      const used = stretches.flatMap(({ pieces }) =>
        pieces.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, line) => start + line)),
      )
      expect(used.sort((one, other) => one - other)).toEqual([...words.keys()])
      expect(sum(stretches, (stretch) => stretch.words)).toBe(sum(words, (count) => count))
      for (const { tier, words, closedBy, pieces } of chains) {
        expect(words).toBeLessThanOrEqual(tier.ceiling)
        if (closedBy === 'floor') expect(words).toBeGreaterThanOrEqual(tier.floor)
        expect(new Set(pieces.map(({ document }) => document.year + document.domain)).size).toBe(1)
      }
    }),
    { seed: 1 },
  )
})

test('resampling keeps the most whole cycles, and gives every chain of a tier the same chance', () => {
  const chains = [25, 14, 9].flatMap((count, index) =>
    Array.from({ length: count }, () => ({
      tier: PUBLISHED_TIERS[index]!,
      words: 0,
      pieces: [],
      closedBy: 'end' as const,
    })),
  )
  const draws = Array.from({ length: 600 }, (_, seed) =>
    resample(chains, { tiers: PUBLISHED_TIERS, seed, balance: true, inRangeOnly: false }),
  )
  expect(PUBLISHED_TIERS.map((tier) => draws[0]!.filter((chain) => chain.tier === tier).length)).toEqual([
    20, 14, 6,
  ])
  for (const chain of chains.slice(0, 25)) {
    expect(Math.abs(draws.filter((kept) => kept.includes(chain)).length / 600 - 20 / 25)).toBeLessThan(0.06)
  }
})
