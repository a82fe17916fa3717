import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sum } from '../base/collections.ts'
import { storedFiles } from '../dataset/manifest.ts'
import { verifyTask } from '../registry/verify-task.ts'
import { scratchFolder } from '../testing/files.ts'
import { runTask } from '../workspace/task.ts'
import { UN_LANGUAGES } from './columns.ts'
import { gatherDocuments } from './documents.ts'
import { scanIds } from './scan.ts'
import type { ChainStatistics } from './statistics.ts'
import { buildFrom, corpusOf, type CorpusLines, randomCorpus, writeCorpus } from './testing/corpus.ts'

const corpus = randomCorpus(300)
const prefix = writeCorpus(corpus)
const built = await buildFrom(prefix)
const withLine = (extension: string, position: number, line: string) => ({
  ...corpus,
  [extension]: corpus[extension]!.with(position, line),
})

test('the rows have the published columns, exact shares, and the same lines in every language', async () => {
  const { rows, dataset } = built
  expect(Object.keys(rows[0]!).join(' ')).toBe(
    'id organization year domain source_documents word_count_en difficulty en fr es zh ru ar',
  )
  expect(rows[0]).toMatchObject({ id: 'UN-CHAIN-0000001', organization: 'United Nations' })
  const share = (tier: string) => rows.filter(({ difficulty }) => difficulty === tier).length / rows.length
  expect(['easy', 'medium', 'hard'].map(share)).toEqual([0.5, 0.35, 0.15])
  for (const row of rows) {
    const indices = row.en!.split('\n').map((line) => Number.parseInt(line) - 1)
    for (const language of UN_LANGUAGES)
      expect(row[language]).toBe(indices.map((position) => corpus[language]![position]).join('\n'))
  }
  expect((await runTask(verifyTask, { folder: dataset.folder })).summary).toContain(
    `${rows.length} chains checked`,
  )
  expect(readFileSync(join(dataset.folder, 'README.md'), 'utf8')).toMatch(
    /United Nations[^]*un\.org[^]*Ziemski/,
  )
})

test.each([{}, { splitDocuments: true }, { inRangeOnly: true, balance: false }])(
  'every document and word is accounted for with %o',
  async (options) => {
    const { dataset, rows } = await buildFrom(writeCorpus(randomCorpus(200, 50)), options)
    const { corpus: whole, fates } = dataset.manifest.statistics as ChainStatistics
    expect(sum(Object.values(fates), ({ documents }) => documents)).toBe(200)
    expect(sum(Object.values(fates), ({ words }) => words)).toBe(whole.words)
    expect(fates.kept.words).toBe(sum(rows, (row) => row.en!.split(/\s/).length))
  },
)

test('the bytes follow from the seed, and not from the thread count', async () => {
  const [threaded, reseeded] = [await buildFrom(prefix, { threads: 3 }), await buildFrom(prefix, { seed: 7 })]
  for (const path of [
    'README.md',
    'manifest.json',
    ...storedFiles(built.dataset.manifest).map((file) => file.path),
  ]) {
    expect(
      readFileSync(join(threaded.dataset.folder, path)).equals(
        readFileSync(join(built.dataset.folder, path)),
      ),
    ).toBe(true)
  }
  expect(reseeded.dataset.manifest.hash).not.toBe(built.dataset.manifest.hash)
})

test('CRLF, a byte-order mark and a missing last line feed change nothing', async () => {
  const clean = await buildFrom(prefix, { balance: false })
  const saved = await buildFrom(dirname(writeCorpus(corpus, (lines) => `\uFEFF${lines.join('\r\n')}`)), {
    balance: false,
  })
  expect(saved.dataset.manifest.hash).toBe(clean.dataset.manifest.hash)
})

test('other line separators stay text, a single blank line is kept, and scattered documents are gathered', async () => {
  const scattered = corpusOf([
    ['2001/s/1', [20]],
    ['2001/s/2', [20]],
    ['2001/s/1', [20]],
  ])
  scattered.fr = ['un\u2028deux\rtrois\u0085 ', 'autre', '']
  const { rows, index, summary } = await buildFrom(writeCorpus(scattered), { balance: false })
  expect(rows).toMatchObject([{ source_documents: 'S/1; S/2', fr: 'un\u2028deux\rtrois\u0085 \n\nautre' }])
  expect(index).toMatchObject([
    { documents: ['2001/s/1', '2001/s/2'], first_lines: [1, 3], in_range: false, closed_by: 'end' },
  ])
  expect(summary).toContain('1 in fr')
})

test('another corpus builds with its own languages, organisation and ids', async () => {
  const { ids, en, fr } = corpusOf([
    ['talk_1', [60]],
    ['talk_2', [60]],
  ])
  const { rows } = await buildFrom(writeCorpus({ ids: ids!, en: en!, de: fr! }), {
    balance: false,
    organization: 'A library',
    idPrefix: 'TALK',
  })
  expect(rows).toMatchObject([
    {
      id: 'TALK-0000001',
      organization: 'A library',
      year: '',
      source_documents: 'talk_1; talk_2',
      de: fr!.join('\n'),
    },
  ])
})

describe('bad input is refused by name, and nothing is written', () => {
  const cases: [string, CorpusLines, RegExp, object?][] = [
    [
      'unequal counts',
      { ...corpus, ru: corpus.ru!.slice(1) },
      /corpus\.ids: [\d,]+ lines\n[^]*corpus\.ru: [\d,]+ lines \(differs\)/,
    ],
    ['a short English file', { ...corpus, en: corpus.en!.slice(9) }, /corpus\.en: [\d,]+ lines \(differs\)/],
    ['invalid UTF-8', withLine('es', 41, 'BROKEN'), /corpus\.es, line 42: .*UTF-8/],
    ['a blank id', withLine('ids', 6, ' '), /corpus\.ids, line 7: .*blank/],
    ['an id without a year', withLine('ids', 6, 'oops'), /corpus\.ids, line 7: "oops"/],
    [
      'a blank language',
      { ...corpus, zh: corpus.zh!.map((line, position) => (position < 60 ? ' ' : line)) },
      /corpus\.zh, lines 1-\d+: .*2000\/a\/0.* Chinese/,
    ],
    ['an endless line', withLine('fr', 2, 'x'.repeat(16_000_001)), /corpus\.fr, line 3: .*over 16 MB/],
    ['too few chains', randomCorpus(10), /Too few chains: the corpus gives \d+ easy[^]*--no-balance/],
    ['an uneven total', corpus, /multiple of 20/, { total: 30 }],
    ['disordered tiers', corpus, /lowest ceiling/, { tiers: 'a:5-9,b:1-4', shares: '1,1' }],
  ]
  test.each(cases)('%s', async (_, lines, message, options) => {
    const broken = writeCorpus(lines, (text) =>
      Buffer.from(Buffer.from(text.join('\n')).toString('latin1').replace('BROKEN', '\xff'), 'latin1'),
    )
    const parent = scratchFolder()
    await expect(buildFrom(broken, { out: join(parent, 'out'), ...options })).rejects.toThrow(message)
    expect(readdirSync(parent)).toEqual([])
  })

  test('a missing language', async () => {
    const partial = writeCorpus(corpus)
    rmSync(`${partial}.ar`)
    await expect(buildFrom(partial)).rejects.toThrow(/no file .*corpus\.ar/)
  })
})

test('a folder is overwritten only when asked, and a failed rebuild leaves it whole', async () => {
  const { folder: out, manifest } = (await buildFrom(prefix)).dataset
  await expect(buildFrom(prefix, { out, seed: 7 })).rejects.toThrow('--overwrite')
  await expect(buildFrom(writeCorpus(withLine('ids', 0, '')), { out, overwrite: true })).rejects.toThrow(
    'line 1',
  )
  expect((await runTask(verifyTask, { folder: out })).data.manifest).toEqual(
    JSON.parse(JSON.stringify(manifest)),
  )
  expect((await buildFrom(prefix, { out, seed: 7, overwrite: true })).dataset.manifest.hash).not.toBe(
    manifest.hash,
  )
  await expect(buildFrom(prefix, { out: dirname(prefix), overwrite: true })).rejects.toThrow(dirname(prefix))
  expect(existsSync(`${prefix}.en`)).toBe(true)
})

test('any ids file gives each line its first field as its document, or an error with a line number', () => {
  const line = fc
    .array(fc.constantFrom('2001/a/1', '2001/a/12', '2001/', 'é', ' ', '\t', '\r', '\u00A0', 'en:1:1', '/'), {
      maxLength: 4,
    })
    .map((parts) => parts.join(''))
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (ids) => {
      const path = `${writeCorpus({ ids })}.ids`
      const names = ids.map((text) => text.trim().split(/\s/)[0])
      const read = () =>
        gatherDocuments(path, scanIds({ path, counter: new Int32Array(1) }).runs, new Uint32Array(ids.length))
      let documents
      try {
        documents = read()
      } catch (error) {
        const position = Number(/\.ids, line (\d+): /.exec(String(error))![1]) - 1
        return void expect(names[position]).not.toMatch(/^\d{4}\/[^/]/)
      }
      const found: string[] = []
      for (const { name, spans } of documents)
        for (const { start, end } of spans) for (let at = start; at < end; at++) found[at] = name
      expect(found).toEqual(names)
    }),
    { seed: 1, numRuns: 500 },
  )
})
