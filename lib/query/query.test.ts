import { renameSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '../base/collections.ts'
import { buildFrom, randomCorpus, writeCorpus } from '../chains/testing/corpus.ts'
import { findSample, listPage, neighboursOf, overviewOf } from './listing.ts'
import { nativeQuery, selectSamples } from './native.ts'
import { filtersOf, formatSelection, parseSelection } from './selection.ts'

const corpus = writeCorpus(randomCorpus(600))
const { dataset: built, index } = await buildFrom(corpus, { balance: false, splitDocuments: true })
// DuckDB would take such a path for a pattern.
const dataset = { ...built, folder: `${built.folder} [it's]*` }
renameSync(built.folder, dataset.folder)
const { manifest } = dataset
const query = nativeQuery(dataset)
const view = (text: string) => parseSelection(manifest, text)

test('a view filters, sorts and counts as the rows say', async () => {
  const selection = view('difficulty=easy&difficulty=hard&word_count_en=105..&sort=-word_count_en')
  const long = index.filter((chain) => chain.word_count_en >= 105)
  const expected = long
    .filter((chain) => chain.difficulty !== 'medium')
    .sort((one, other) => other.word_count_en - one.word_count_en)
  const { total, firstPage, facets, histogram } = await overviewOf(query, manifest, selection)
  expect(total).toBe(expected.length)
  expect([...firstPage, ...(await listPage(query, selection, 1))].map(({ id }) => id)).toEqual(
    expected.slice(0, 200).map(({ id }) => id),
  )
  // A facet and the histogram each ignore their own filter.
  expect(sum(facets[0]!.values, ({ count }) => count)).toBe(long.length)
  expect(sum(histogram!.counts, ({ count }) => count)).toBe(
    index.filter((chain) => chain.difficulty !== 'medium').length,
  )
  expect(await neighboursOf(query, selection, expected[1]!.id)).toMatchObject({
    position: 2,
    total,
    previous: { id: expected[0]!.id },
    next: { id: expected[2]!.id, _row: expected[2]!._row },
  })
})

test('any text in a filter, an id or a search stays text', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...`'";\\\0-()[]{}*+?^$|%&=ж😀 `), minLength: 1 })
    .map((tail) => `x${tail}`)
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom('loose', 'exact'), async (value, matching) => {
      const selection = view(new URLSearchParams({ domain: value }).toString())
      expect(view(formatSelection(selection))).toEqual(selection)
      expect(await listPage(query, selection, 0)).toEqual([])
      expect(await findSample(query, value)).toBeUndefined()
      expect(await selectSamples(dataset, String(new URLSearchParams({ q: value, matching })))).toEqual([])
    }),
    { seed: 1, numRuns: 25 },
  )
})

test.each([
  ...['100-150', '>8000', '1,000..2,000', '1..2..3', '..', '', '0x10', '1e999..', '10k'].map((range) => [
    `word_count_en=${range}`,
    `"${range}" is not a range for word_count_en`,
  ]),
  ['word_count_en>=8000', '"word_count_en>" is not one of the dataset\'s filters'],
  ['word_count_en=1..&word_count_en=..5', 'given more than once'],
  ['teir=hard', '"teir" is not one of the dataset\'s filters: difficulty,'],
  ['hard', '"hard" is not one'],
  ['sort=-words', '"words" cannot be sorted by'],
  ['q=a&q=b', 'given more than once'],
  ['q=+', 'Only an exact search'],
  ['q=word&in=de', '"de" cannot be searched. Choose from: en, fr'],
  ['q=word&matching=fuzzy', '"fuzzy" is no way of matching'],
  ['q=(word&matching=regex', 'not a regular expression that can be searched for: missing )'],
])('the view %s is refused', async (typed, message) => {
  await expect(selectSamples(dataset, typed)).rejects.toThrow(message)
})

test.each([
  ['105', { min: 105, max: 105 }],
  ['-1.5..2e3', { min: -1.5, max: 2000 }],
  ['..0', { max: 0 }],
  ['100 .. 150', { min: 100, max: 150 }],
])('the range %s is understood', (typed, range) => {
  expect(view(`lines=${typed}`).ranges.get('lines')).toEqual(range)
})

test('what decides a view’s rows includes its search, and not its order', () => {
  expect(filtersOf(dataset, 'sort=id&matching=exact&q=a+b&lines=3..')).toBe('lines=3..&q=a+b&matching=exact')
})

test('a filter on a column named "token" is not taken for a link’s token, which the server strips', () => {
  const values = new Map([['token', ['the']]])
  const query = formatSelection({ values, ranges: new Map() })
  expect(new URLSearchParams(query).has('token')).toBe(false)
  expect(parseSelection({ facets: ['token'], measures: [] }, query).values).toEqual(values)
})
