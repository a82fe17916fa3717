import { expect, test } from 'vitest'
import { sum } from '../base/collections.ts'
import { buildFrom, randomCorpus, writeCorpus } from '../chains/testing/corpus.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { imported } from '../tables/testing/tables.ts'
import { jsonLines } from '../testing/files.ts'
import { nativeSource, selectSamples } from './native.ts'
import { countStep, searchStep } from './search.ts'
import { parseView } from './selection.ts'
import { wasmSource } from './testing/wasm.ts'

const corpus = randomCorpus(300)
corpus.zh![700] = '联合国 安全 理事会'
corpus.ar![900] = 'مَجْلِس الأمن'
corpus.fr![1100] = 'L’ÉTAT (50 %) a.b'
const chains = await buildFrom(writeCorpus(corpus), { balance: false, splitDocuments: true })

const { dataset: questions } = await imported({
  'questions.jsonl': jsonLines([
    { id: 'a', en: 'It is good.\r\nIt is red.', tw: 'Ɛyɛ papa.', options: ['red', 'a blue one'], note: 'x' },
    { id: 'b', en: 'It is true.', tw: 'Eyε nokware.', options: [], note: 'blue' },
    {
      id: 'c',
      en: `${'😀 '.repeat(200)}A needle. ${'😀'.repeat(200)}`,
      tw: 'Paneɛ no.',
      choices: [{ text: 'green' }, { text: 'blue' }],
    },
  ]),
})

const inBrowser = new Map([
  [chains.dataset, await wasmSource(chains.dataset)],
  [questions, await wasmSource(questions)],
])

/** Lists the hits, and checks that the other engine, the totals and the exported rows agree with them. */
async function search(dataset: Dataset, parameters: Record<string, string>) {
  const query = String(new URLSearchParams(parameters))
  async function stepsOf(step: typeof countStep, source = nativeSource(dataset)) {
    const steps = []
    for (let from = 0; from < dataset.manifest.rows; from = steps.at(-1).searched)
      steps.push(await step(source, parseView(dataset.manifest, query), from))
    return steps
  }
  const hits = (await stepsOf(searchStep)).flatMap((step) => step.hits)
  const ids = [...new Set(hits.map(({ id }) => id))]
  const counts = await stepsOf(countStep)
  expect((await stepsOf(searchStep, inBrowser.get(dataset))).flatMap((step) => step.hits)).toEqual(hits)
  expect(await stepsOf(countStep, inBrowser.get(dataset))).toEqual(counts)
  expect([sum(counts, ({ lines }) => lines), sum(counts, ({ rows }) => rows)]).toEqual([
    hits.length,
    ids.length,
  ])
  expect((await selectSamples(dataset, query)).map(({ id }) => id)).toEqual(ids)
  return hits
}

const places = async (dataset: Dataset, parameters: Record<string, string>) =>
  (await search(dataset, parameters)).map(({ id, column, line }) => `${id} ${column} ${line}`)

test.each([
  ['合国安全理 事会', 'zh', 700],
  ['مجلس الأمن', 'ar', 900],
  ["l'état (50 %)", 'fr', 1100],
])('a search for %s finds its line', async (q, language, slot) => {
  const hits = await search(chains.dataset, { q })
  expect(hits).toMatchObject([{ language, excerpt: corpus[language]![slot], matches: 1 }])
  const row = chains.rows.find(({ id }) => id === hits[0].id)!
  expect(row[language].split('\n')[hits[0].line - 1]).toBe(corpus[language]![slot])
})

test('every matching line of the filtered rows is found once, in order', async () => {
  const linesOf = (rows: typeof chains.rows) =>
    rows.flatMap(({ id, ru }) => ru.split('\n').map((_, index) => `${id} ru ${index + 1}`))
  expect(await places(chains.dataset, { q: 'СЛОВО' })).toEqual(linesOf(chains.rows))
  expect(await places(chains.dataset, { q: 'слово', difficulty: 'hard' })).toEqual(
    linesOf(chains.rows.filter(({ difficulty }) => difficulty === 'hard')),
  )
  expect(await places(chains.dataset, { q: 'word', in: 'ru' })).toEqual([])
  expect(await places(chains.dataset, { q: 'word', difficulty: 'none' })).toEqual([])
})

test.each([
  [{ q: 'yɛ' }, ['a tw 1', 'b tw 1']],
  [{ q: 'yε', matching: 'exact' }, ['b tw 1']],
  [{ q: 'yɛ', matching: 'exact' }, ['a tw 1']],
  [{ q: 'it is', matching: 'exact' }, []],
  [{ q: '^It is (good|red)\\.$', matching: 'regex' }, ['a en 1', 'a en 2']],
  [{ q: '\\AIt is red', matching: 'regex' }, ['a en 2']],
  [{ q: 'good\\.\\s+It', matching: 'regex' }, []],
  [{ q: '\\p{Greek}', matching: 'regex' }, ['b tw 1']],
  [{ q: '(.*.*)*x$', matching: 'regex' }, []],
  [{ q: 'blue' }, ['a options 2', 'c choices 2']],
  [{ q: 'blue', in: 'note' }, ['b note 1']],
])('%j finds %j', async (parameters, expected) => {
  expect(await places(questions, parameters)).toEqual(expected)
})

test('a long line is cut around its match, between characters', async () => {
  const [{ excerpt, marks }] = await search(questions, { q: 'NEEDLE' })
  expect(excerpt).toMatch(/^…[😀 ]+A needle\. 😀+…$/u)
  expect(marks.map(([start, end]) => excerpt.slice(start, end))).toEqual(['needle'])
})
