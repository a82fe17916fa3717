import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bracketedTerms, cleanBrackets } from '../base/brackets.ts'
import { seededDraw } from '../base/random.ts'
import { verifyTask } from '../registry/verify-task.ts'
import { fileWith, scratchFolder } from '../testing/files.ts'
import { runTask } from '../workspace/task.ts'
import { exportGlossTask } from './kind.ts'
import { build, EXAMPLE, documentsFile, modelThatSays, readJsonLines } from './testing/corpus.ts'

const SPANS = { man: 'Ɔbarima', nation: 'ɔman', Kumasi: 'Kumasi' }

test('builds the columns, the terms and the statistics', async () => {
  const dictionary = fileWith('terms.tsv', 'man\tɔbarima\n')
  const { rows, terms, dataset } = await build([documentsFile([EXAMPLE])], {
    dictionary,
    ...(await modelThatSays(SPANS)),
  })
  expect(Object.entries(rows[0]!)).toEqual([
    ['english', EXAMPLE.english],
    ['english_pretranslated', 'The <Ɔbarima> loves the <ɔman> and Kumasi.'],
    ['twi_bracketed', '<Ɔbarima> no dɔ <ɔman> no ne Kumasi.'],
    ['twi', EXAMPLE.twi],
    ['id', 'a-1'],
    ['document', 'a'],
    ['english_dictionary', 'The <ɔbarima> loves the nation and Kumasi.'],
  ])
  expect(terms.map(Object.values)).toEqual([
    ['a-1', 'a', 'man', 4, 7, 0, 7, true, null, 'ɔbarima', true],
    ['a-1', 'a', 'nation', 18, 24, 14, 18, true, null, 'nation', false],
    ['a-1', 'a', 'Kumasi', 29, 35, null, null, false, null, 'Kumasi', false],
  ])
  expect(dataset.manifest.statistics.splits).toEqual([
    {
      split: 'train',
      documents: 1,
      chunks: 1,
      chunksWithHit: 1,
      phrases: 3,
      found: 1,
      aligned: 2,
      bracketed: 2,
    },
  ])
  expect(dataset.manifest.license).toBe('unspecified')
})

test('copies are kept when asked, and a missing dictionary is reported', async () => {
  const { rows, summary } = await build([documentsFile([EXAMPLE])], {
    keepCopies: true,
    ...(await modelThatSays(SPANS)),
  })
  expect(bracketedTerms(rows[0]!.twi_bracketed)).toEqual(['Ɔbarima', 'ɔman', 'Kumasi'])
  expect(rows[0]!.english_dictionary).toBe(EXAMPLE.english)
  expect(summary).toContain('no dictionary')
})

test('chunks keep Markdown, and what is odd is flagged or listed', async () => {
  const documents = [
    {
      id: 'a',
      english: '# Title\r\n\r\n  - one item\r\nthis line has too many words in it',
      twi: '# Din\n  - baako\n\nᴐman',
    },
    { id: 'b', english: 'one\ntwo', twi: 'baako' },
  ]
  const { rows, dataset } = await build([documentsFile(documents)], { maxTokens: 5 })
  expect(rows.map(({ english, twi }) => [english, twi])).toEqual([
    ['# Title\n\n  - one item', '# Din\n\n  - baako'],
    ['this line has too many words in it', 'ᴐman'],
  ])
  expect(dataset.manifest.statistics).toMatchObject({
    flagged: { over_limit: 1, look_alikes: 1 },
    skipped: [{ id: 'b', reason: expect.stringMatching(/^2 lines of English, 1 translated/) }],
  })
})

test('lines too long to align or to search are kept, and counted', async () => {
  const documents = [300, 2000].map((times) => ({ english: 'The man sleeps. '.repeat(times), twi: 'Ɔda.' }))
  const { rows, terms, summary } = await build([documentsFile(documents)])
  expect(rows).toMatchObject(documents)
  expect(new Set(terms.map(({ chunk }) => chunk))).toEqual(new Set(['docs-1-1']))
  expect(summary).toMatch(/over 20,000 characters: 1 line[^]*over 1,000 words and signs: 2 lines/)
})

test('the built-in aligner learns a language from the corpus alone, and the same bytes each time', async () => {
  const nouns = {
    farmer: 'okuafo',
    river: 'nsuo',
    teacher: 'ɔkyerɛni',
    village: 'akuraa',
    doctor: 'oduyefo',
    market: 'dwam',
  }
  const adjectives = { old: 'dada', new: 'foforo', big: 'kɛse' }
  const draw = seededDraw(1)
  const pick = (words: object) => Object.entries(words)[draw(Object.keys(words).length)]!
  const documents = Array.from({ length: 300 }, () => {
    const [adjective, subject, object] = [pick(adjectives), pick(nouns), pick(nouns)]
    return {
      english: `The ${adjective[0]} ${subject[0]} saw the ${object[0]}.`,
      twi: `${subject[1]} ${adjective[1]} no huu ${object[1]} no.`,
      right: `<${subject[1]} ${adjective[1]}> no huu <${object[1]}> no.`,
    }
  })
  const file = documentsFile(documents)
  const { rows, terms, dataset } = await build([file])
  expect(rows.filter((row, index) => row.twi_bracketed === documents[index]!.right).length).toBeGreaterThan(
    280,
  )
  expect((await build([file])).dataset.manifest.hash).toBe(dataset.manifest.hash)
  const doubled = await build([documentsFile([...documents, ...documents])])
  expect(doubled.terms.slice(0, terms.length)).toEqual(terms)
  const cautious = await build([file], { threshold: 1 })
  expect(cautious.terms.filter((term) => term.twi_start !== null)).toEqual([])
})

test.each([' ', ''])(
  'the built-in aligner takes Chinese words whole, with %j between them',
  async (space) => {
    const nouns = Object.entries({
      farmer: '农民',
      river: '河流',
      teacher: '老师',
      village: '村庄',
      doctor: '医生',
    })
    const pairs = nouns.flatMap((subject) =>
      nouns.filter((noun) => noun !== subject).map((object) => [subject, object]),
    )
    const documents = pairs.map(([subject, object]) => ({
      english: `The ${subject![0]} saw the ${object![0]}.`,
      twi: [subject![1], '看见', object![1], '。'].join(space),
    }))
    const { rows } = await build([documentsFile(documents)])
    expect(rows[0]!.english_pretranslated).toBe('The <农民> saw the <河流>.')
  },
)

test('the dictionary and spelling guide the built-in aligner where there is nothing to count', async () => {
  const document = {
    english: 'The nation is thanking the parliament.',
    twi: 'Парламент na ɔman no da no ase.',
  }
  const { rows } = await build([documentsFile([document])], { dictionary: fileWith('d.csv', 'nation,ɔman') })
  expect(rows[0]!.english_pretranslated).toBe('The <ɔman> is thanking the <Парламент>.')
})

test('the invariants hold for any text', async () => {
  const words = [
    'man',
    'old man',
    'ɔman',
    'MAN',
    'the',
    'nation',
    '<',
    '>',
    '\\',
    '<br>',
    '😀',
    'e\u0301',
    'İ',
    "'s",
    '-',
    ' ',
    ' ',
    ' ',
  ]
  const line = fc.array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...words) },
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    ),
    { size: 'medium', maxLength: 25 },
  )
  const documents = fc
    .sample(fc.array(fc.tuple(line, line), { minLength: 1, maxLength: 4 }), { seed: 1, numRuns: 400 })
    .map((lines) => ({
      english: lines.map(([english]) => `${english.join('')}.`).join('\n'),
      twi: lines
        .map(([english, extra], index) => `${[...english, ...(index % 2 ? extra : [])].join('')}.`)
        .join('\n'),
    }))
  const dictionary = fileWith('d.json', JSON.stringify({ man: ['<ɔ>\\', 'MAN'], 'old man': 'ɔman' }))
  const { rows, terms, dataset } = await build([documentsFile(documents)], {
    dictionary,
    keepCopies: true,
    threshold: 0,
  })
  expect(terms.filter((term) => term.bracketed).length).toBeGreaterThan(400)
  for (const row of rows) {
    const byLine = (text: string) => text.split('\n').map((line) => bracketedTerms(line).sort())
    expect(byLine(row.english_pretranslated)).toEqual(byLine(row.twi_bracketed))
    expect(cleanBrackets(row.twi_bracketed)).toBe(row.twi)
    const own = terms.filter((term) => term.chunk === row.id)
    for (const term of own)
      expect([...row.english].slice(term.english_start, term.english_end).join('')).toBe(term.phrase)
    const spans = own
      .filter((term) => term.bracketed)
      .map((term) => [...row.twi].slice(term.twi_start!, term.twi_end!).join(''))
    expect(spans).toEqual(bracketedTerms(row.english_pretranslated))
  }
  await runTask(verifyTask, { folder: dataset.folder })
})

test('exports give held-out rows nothing from the reference, and carry the licence', async () => {
  const documents = [EXAMPLE, { ...EXAMPLE, id: 'b', split: 'Test', twi: 'Ɔbarima no dɔ man no.' }]
  const model = await modelThatSays({ ...SPANS, Kumasi: 'man' })
  const options = { dictionary: fileWith('d.tsv', 'man\tonipa'), license: 'cc-by-4.0', ...model }
  const { dataset, summary } = await build([documentsFile(documents)], options)
  expect(summary).toContain('English that the training split has too: 1 chunk')
  const exported = async (as: 'umt5' | 'nllb' | 'glossary') => {
    const out = join(scratchFolder(), 'out.jsonl')
    await runTask(exportGlossTask, { folder: dataset.folder, as, out })
    return readJsonLines(out)
  }
  expect(await exported('umt5')).toMatchObject([
    {
      input: 'translate English to Twi: The <Ɔbarima> loves the <ɔman> and Kumasi.',
      target: '<Ɔbarima> no dɔ <ɔman> no ne Kumasi.',
    },
    {
      input: 'translate English to Twi: The <onipa> loves the nation and Kumasi.',
      target: documents[1]!.twi,
      license: 'cc-by-4.0',
    },
  ])
  expect((await exported('nllb'))[1]).toMatchObject({
    input: expect.stringMatching(/^The <onipa>/),
    src_lang: 'eng_Latn',
    tgt_lang: 'twi_Latn',
  })
  expect(await exported('glossary')).toMatchObject([
    { english: 'man', twi: 'Ɔbarima', count: 1 },
    { english: 'nation', twi: 'ɔman', count: 1 },
  ])
})
