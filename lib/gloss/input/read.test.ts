import { expect, test } from 'vitest'
import { fileWith, scratchFolder } from '../../testing/files.ts'
import { build, EXAMPLE, documentsFile } from '../testing/corpus.ts'
import { readDictionary } from './dictionary.ts'
import { readDocuments } from './read.ts'
import { assignSplits } from './splits.ts'

const read = async (paths: string[], options = {}) => (await readDocuments(paths, options)).documents

test.each([
  ['a.csv', 'My corpus\n\nEnglish;Akuapem Twi\nHello;Agoo\n', {}],
  ['a.tsv', 'SOURCE\tTarget\nHello\tAgoo\n', {}],
  ['a.jsonl', '{"translation": {"en": "Hello", "twi": "Agoo"}}', {}],
  ['a.csv', 'x,y\nAgoo,Hello', { englishColumn: 'y', twiColumn: 'x' }],
])('finds the columns of %s: %j', async (name, text, options) => {
  expect(await read([fileWith(name, text)], options)).toEqual([{ id: 'a-1', english: 'Hello', twi: 'Agoo' }])
})

test.each([
  ['x,y\na,b', {}, /--english-column.*x, y/],
  ['en,fr,ewe\na,b,c', {}, /fr and ewe.*--twi-column/],
  ['en,twi\na,b', { idColumn: 'key' }, /No table has the column "key"/],
  ['id,en,twi\n7,a,b\n7,c,d', {}, /repeated: 7/],
  ['en,twi,split\na,b,my set', {}, /line 2.*"my set"/],
])('refuses %j', async (text, options, message) => {
  await expect(read([fileWith('a.csv', text)], options)).rejects.toThrow(message)
})

test('text files pair by line number, so a blank on one side shifts nothing', async () => {
  const [english, twi] = [fileWith('c.en', 'one\n\nthree\nfour\n'), fileWith('c.ee', 'deka\neve\n\nene\n')]
  const { documents, skipped, language } = await readDocuments(
    [twi, fileWith('c.ids', 'A\nA\nA\nA\n'), english],
    {},
  )
  expect(documents).toEqual([{ id: 'A', english: 'one\nfour', twi: 'deka\nene' }])
  expect([skipped.length, language]).toEqual([2, 'ee'])
  expect((await read([english, twi])).map(({ id }) => id)).toEqual(['c-1', 'c-4'])
  await expect(read([english, fileWith('c.tw', 'baako\n')])).rejects.toThrow(/c.en: 4 lines\n.*c.tw: 1 line/)
})

test.each([
  ['pairs.txt', 'Good morning.\tMaakye.\n'],
  ['pairs.txt', 'Good morning. ||| Maakye.\n'],
  ['pairs.tw-en.tsv', 'Maakye.\tGood morning.\n'],
  [
    'flores.jsonl',
    '{"sentence_eng_Latn": "Good morning.", "sentence_twi_Latn": "Maakye.", "sentence_fra_Latn": "Bonjour."}',
  ],
  [
    'pairs.tmx',
    '<tmx><body><tu><tuv xml:lang="tw"><seg>Maakye.</seg></tuv><tuv xml:lang="en-GB"><seg>Good morning.</seg></tuv></tu></body></tmx>',
  ],
])('what imports also builds: %s (%#)', async (name, text) => {
  const { documents, language = 'tw' } = await readDocuments([fileWith(name, text)], {})
  expect([documents, language]).toMatchObject([[{ english: 'Good morning.', twi: 'Maakye.' }], 'tw'])
})

test('the files’ names give the splits, as in an import', async () => {
  const files = [
    fileWith('train.tsv', 'en\ttwi\nOne\tBaako\nTwo\tMmienu\n'),
    fileWith('test.tsv', 'en\ttwi\nTen\tDu\n'),
  ]
  expect((await read(files)).map(({ split }) => split)).toEqual(['train', 'train', 'test'])
  expect((await read(files, { split: 'dev' })).map(({ split }) => split)).toEqual(['dev', 'dev', 'dev'])
})

test('blank lines at the end of one file are no mismatch', async () => {
  const english = fileWith('c.en', 'one\ntwo\n\n \n')
  expect(await read([english, fileWith('c.tw', 'baako\nmmienu')])).toHaveLength(2)
  await expect(read([english, fileWith('c.tw', 'baako\n\nmmienu')])).rejects.toThrow(/4 lines.*3 lines/s)
})

test('folders pair by name or by number, and list the rest', async () => {
  const [english, twi] = [scratchFolder(), scratchFolder()]
  for (const name of ['intro.md', '0327_animals.md', 'alone.md']) fileWith(name, name, english)
  for (const name of ['intro.md', '0327_mmoa.md']) fileWith(name, name, twi)
  const { documents, skipped } = await readDocuments([english, twi], {})
  expect(documents.map(({ id, twi }) => [id, twi])).toEqual([
    ['0327_animals', '0327_mmoa.md'],
    ['intro', 'intro.md'],
  ])
  expect(skipped).toEqual([{ id: 'alone', reason: 'no translated file' }])
})

test('seeded splits take whole documents, whatever their order', () => {
  const documents = Array.from({ length: 50 }, (_, id) => ({ id: String(id), english: '', twi: '' }))
  const options = { validation: 0.1, test: 0.2, seed: 42 }
  const splits = documents.map(assignSplits(documents, options))
  expect(
    ['train', 'validation', 'test'].map((name) => splits.filter((split) => split === name).length),
  ).toEqual([35, 5, 10])
  expect(documents.map(assignSplits(documents.toReversed(), options))).toEqual(splits)
  expect(documents.map(assignSplits(documents, { ...options, seed: 1 }))).not.toEqual(splits)
})

test.each([
  ['d.tsv', 'Man\tɔbarima\nman\tonipa\nman\tƆbarima\n'],
  ['d.csv', 'Twi,English\nɔbarima,man\nonipa,man\n'],
  ['d.json', '{"man": ["ɔbarima", "onipa"]}'],
  ['d.jsonl', '{"phrase": "man", "candidates": ["ɔbarima", "onipa"]}'],
])('reads the dictionary %s', async (name, text) => {
  expect([...(await readDictionary(fileWith(name, text), {}))]).toEqual([['man', ['ɔbarima', 'onipa']]])
})

test('a dictionary with its English second, and no header to say so, is refused', async () => {
  const dictionary = fileWith('d.tsv', 'ɔbarima\tman\nɔman\tnation\n')
  await expect(build([documentsFile([EXAMPLE])], { dictionary })).rejects.toThrow('the wrong way round')
})

test('among candidates, the training split decides, and then the order', async () => {
  const documents = [
    { english: 'The man sees the river.', twi: 'Onipa pa no hu bi.' },
    { english: 'The man sees the river.', twi: 'Ɔbarima ne ɔbarima hu asuo.', split: 'test' },
  ]
  const dictionary = fileWith(
    'd.json',
    '{"man": ["ɔbarima", "onipa pa"], "river": ["nsuo", "asuo"], "twi": "Twi"}',
  )
  const { rows, dataset } = await build([documentsFile(documents)], { dictionary })
  expect(rows[1]!.english_dictionary).toBe('The <onipa pa> sees the <nsuo>.')
  expect(dataset.manifest.statistics.dictionary).toEqual({
    entries: 3,
    byModel: 0,
    byFrequency: 1,
    byOrder: 1,
  })
})
