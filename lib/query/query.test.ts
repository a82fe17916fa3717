import { renameSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '../base/collections.ts'
import { buildFrom, randomCorpus, writeCorpus } from '../chains/testing/corpus.ts'
import { findSample, listPage, neighboursOf, overviewOf } from './listing.ts'
import { nativeQuery, searchNatively } from './native.ts'
import { type Hit, parseSearch } from './search.ts'
import { formatSelection, parseSelection } from './selection.ts'

const corpus = randomCorpus(600)
corpus.zh![700] = '联合国 安全 理事会'
corpus.ar![900] = 'مَجْلِس الأمن'
corpus.fr![1100] = 'L’ÉTAT (50 %) a.b'
const {
  dataset: built,
  index,
  rows,
} = await buildFrom(writeCorpus(corpus), { balance: false, splitDocuments: true })
// DuckDB would take such a path for a pattern.
const dataset = { ...built, folder: `${built.folder} [it's]*` }
renameSync(built.folder, dataset.folder)
const { manifest } = dataset
const query = nativeQuery(dataset)
const view = (text: string) => parseSelection(manifest, text)

async function search(parameters: Record<string, string>) {
  const hits: Hit[] = []
  for (let from = 0; from < manifest.rows;) {
    const step = await searchNatively(dataset, parseSearch(manifest, new URLSearchParams(parameters)), from)
    hits.push(...step.hits)
    from = step.searched
  }
  return hits
}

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
  expect(await neighboursOf(query, selection, expected[1]!.id)).toEqual({
    position: 2,
    total,
    previous: expected[0]!.id,
    next: expected[2]!.id,
  })
})

test('any text in a filter, an id or a search stays text', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...`'";\\\0-()[]{}*+?^$|%&=ж😀 `), minLength: 1 })
    .map((tail) => `x${tail}`)
  await fc.assert(
    fc.asyncProperty(text, async (value) => {
      const selection = view(new URLSearchParams({ domain: value, sort: value, lines: value }).toString())
      expect(view(formatSelection(selection))).toEqual(selection)
      expect(await listPage(query, selection, 0)).toEqual([])
      expect(await findSample(query, value)).toBeUndefined()
      expect(await search({ q: value, in: 'en' })).toEqual([])
    }),
    { seed: 1, numRuns: 25 },
  )
})

test.each([
  ['合国安全理 事会', 'zh', 700],
  ['مجلس الأمن', 'ar', 900],
  ["l'état (50 %)", 'fr', 1100],
])('a search for %s finds its line', async (q, language, slot) => {
  const hits = await search({ q })
  expect(hits).toMatchObject([{ language, excerpt: corpus[language]![slot], matches: 1 }])
  expect(rows.find(({ id }) => id === hits[0]!.id)![language]!.split('\n')[hits[0]!.line - 1]).toBe(
    corpus[language]![slot],
  )
})

test('a common word is found once in every row of the filter, in order', async () => {
  const idsOf = (found: { id: string }[]) => found.map(({ id }) => id)
  expect(idsOf(await search({ q: 'СЛОВО' }))).toEqual(idsOf(index))
  expect(idsOf(await search({ q: 'word', difficulty: 'hard' }))).toEqual(
    idsOf(index.filter(({ difficulty }) => difficulty === 'hard')),
  )
  expect(await search({ q: 'word', in: 'ru' })).toEqual([])
})

test('a filter on a column named "token" is not taken for a link’s token, which the server strips', () => {
  const values = new Map([['token', ['the']]])
  const query = formatSelection({ values, ranges: new Map() })
  expect(new URLSearchParams(query).has('token')).toBe(false)
  expect(parseSelection({ facets: ['token'], measures: [] }, query).values).toEqual(values)
})
