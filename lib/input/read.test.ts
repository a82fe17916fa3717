import { gzipSync } from 'node:zlib'
import { stringify } from 'csv-stringify/sync'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { rowsOf } from '../tables/testing/tables.ts'
import { collect } from '../testing/collect.ts'
import { writeFiles } from '../testing/files.ts'
import { readLines } from './lines.ts'
import { openTable, requireColumns } from './read.ts'

const ROWS = [
  { id: '007', en: 'Yes, please.', tw: 'Aane, mepa wo kyɛw.' },
  { id: '008', en: 'Water', tw: 'Nsuo' },
]
const CLEAN = 'id,en,tw\n007,"Yes, please.","Aane, mepa wo kyɛw."\n008,Water,Nsuo\n'
const SEMICOLONS = 'id;en;tw\n007;Yes, please.;Aane, mepa wo kyɛw.\n008;Water;Nsuo\n'
const JSON_LINES = ROWS.map((row) => JSON.stringify(row)).join('\n')

describe('a table as people save it', () => {
  test.each([
    ['a.csv', CLEAN],
    ['A.CSV', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['cr.csv', CLEAN.replaceAll('\n', '\r')],
    ['semicolons.csv', SEMICOLONS],
    ['declared.csv', `sep=;\n${SEMICOLONS}`],
    ['tabs.csv', SEMICOLONS.replaceAll(';', '\t')],
    ['title.csv', `Glossary, second draft\n\n${SEMICOLONS}`],
    ['details.csv', `Exported,2024-01-02,\nBy,Hexapla,\n,,\n${CLEAN}`],
    ['gaps.csv', `${CLEAN.replace('\n008', '\n\n , ,\n008')},,\n\n`],
    ['case.csv', CLEAN.replace('id,en,tw', 'ID,En ,TW')],
    ['spaced.csv', 'id, en, tw\n007, "Yes, please.", "Aane, mepa wo kyɛw."\n008, Water, Nsuo'],
    ['typed.csv', 'id, en, tw\n007,"Yes, please.","Aane, mepa wo kyɛw."\n008, Water, Nsuo'],
    ['pasted.csv', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['trailing.csv', CLEAN.replaceAll('\n', ',\n')],
    ['a.csv.gz', gzipSync(CLEAN)],
    ['a.jsonl', `\ufeff${JSON_LINES.replace('\n', '\r\n\r\n')}`],
    ['lines.json', JSON_LINES.replaceAll('"id"', '"Id"')],
    ['array.json', JSON.stringify(ROWS, null, 2)],
    ['indented.jsonl', ROWS.map((row) => JSON.stringify(row, null, 2)).join('\n')],
    ['wrapped.json', JSON.stringify({ version: 1, data: ROWS })],
    [
      'pandas.json',
      JSON.stringify({
        id: { 0: '007', 1: '008' },
        en: ROWS.map(({ en }) => en),
        tw: ROWS.map(({ tw }) => tw),
      }),
    ],
  ])('%s gives the same rows', async (name, content) => {
    expect(await rowsOf(name, content, { expect: ['id', 'en', 'tw'] })).toEqual(ROWS)
  })

  test('a cell may hold a line feed where rows end in carriage returns', async () => {
    expect(await rowsOf('a.csv', 'en,fr\r"a\nb",c\rd,e\r')).toEqual([
      { en: 'a\nb', fr: 'c' },
      { en: 'd', fr: 'e' },
    ])
  })

  test('a title is passed over, and noted, with no names expected', async () => {
    const table = await openTable(
      writeFiles({ 'a.csv': 'My phrases\n\nphrase,meaning\nakwaaba,welcome\n' })[0],
    )
    await collect(table.rows())
    expect(table.columns).toEqual(['phrase', 'meaning'])
    expect(table.dialect).toMatch(/Line 3 is the header.*separator is comma/)
    expect(table.notes).toEqual([
      'Rows above the table, left out as its title: 1, on line 1.',
      'Empty rows, left out: 1, on line 2.',
    ])
  })

  test('a first row of sentences is data, unless told otherwise', async () => {
    const text = 'Good morning.\tMaakye.\nThank you.\tMedaase.\n'
    expect(await rowsOf('a.tsv', text)).toHaveLength(2)
    expect(await rowsOf('a.tsv', text, { headerRow: 1 })).toEqual([
      { 'Good morning.': 'Thank you.', 'Maakye.': 'Medaase.' },
    ])
    expect(await rowsOf('a.tsv', 'water\tnsuo\n', { headerRow: 0 })).toEqual([
      { column_1: 'water', column_2: 'nsuo' },
    ])
  })

  test('one column of sentences is not split at its commas or semicolons', async () => {
    expect(await rowsOf('a.csv', 'text\nOne; two\nThree; four\n')).toEqual([
      { text: 'One; two' },
      { text: 'Three; four' },
    ])
    expect(await rowsOf('a.tsv', 'text\nOne, two\nThree, four\n')).toEqual([
      { text: 'One, two' },
      { text: 'Three, four' },
    ])
  })

  test.each([
    [['"Common Sense" sold well.', 'b']],
    [['"A speech begins.', 'And it ends."']],
    [['"Hello."', 'b']],
    [['"Hello, you."', 'He said "no".']],
  ])('a TSV corpus keeps its quotation marks: %j', async (texts) => {
    const rows = await rowsOf('a.tsv', `en\tfr\n${texts.map((text) => `x\t${text}\n`).join('')}`)
    expect(rows.map(({ fr }) => fr)).toEqual(texts)
  })

  test('any cells survive a spreadsheet’s quoting', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'a ɛ中😀",;|\n'), maxLength: 8 })
      .map((text) => `x${text}`)
    const rows = fc.array(fc.record({ en: cell, fr: cell }, { noNullPrototype: true }), {
      minLength: 1,
      maxLength: 6,
    })
    await fc.assert(
      fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), async (records, delimiter) => {
        expect(await rowsOf('a.csv', stringify(records, { header: true, delimiter }))).toEqual(records)
      }),
      { seed: 42, numRuns: 300 },
    )
  })

  test('rows and line numbers hold across the pieces of a large file', async () => {
    const text = (row: number) => `Ɛyɛ "${row}",\n中文 😀`
    const lines = Array.from({ length: 80_000 }, (_, row) => `${row},"${text(row).replaceAll('"', '""')}"\n`)
    const [path] = writeFiles({ 'a.csv': `id,text\n${lines.join('')}`.replaceAll('\n', '\r\n') })
    const rows = await collect((await openTable(path)).rows())
    expect(rows).toHaveLength(80_000)
    expect(rows.filter(({ values, line }, row) => values.text !== text(row) || line !== 2 + 2 * row)).toEqual(
      [],
    )
  })

  test.each(['a.jsonl', 'a.json'])('%s keeps every digit of a long id', async (name) => {
    expect(await rowsOf(name, '{"id": 1234567890123456789, "n": 1.5}')).toEqual([
      { id: '1234567890123456789', n: 1.5 },
    ])
  })
})

test('Python’s NaN in JSON Lines is a missing number', async () => {
  expect(await rowsOf('a.jsonl', '{"text": "\\"NaN", "score": NaN}')).toEqual([{ text: '"NaN', score: null }])
})

test('NaN, escapes and long integers are mended wherever a large JSON array is cut into pieces', async () => {
  const rows = Array.from(
    { length: 20_000 },
    (_, n) => `{"t":"${'\\\\'.repeat(n % 3)}\\" NaN","n":NaN,"id":1234567890123456789}`,
  )
  const read = await rowsOf('a.json', `[${rows}]`)
  expect(read).toEqual(
    rows.map((_, n) => ({ t: `${'\\'.repeat(n % 3)}" NaN`, n: null, id: '1234567890123456789' })),
  )
})

describe('encodings', () => {
  const polish = Buffer.from('pl\nok\n\x84\xbf\xf3\xb3w\x94\n', 'latin1')
  const utf16 = Buffer.from('en\tfr\na\tb\n', 'utf16le')

  test('one that is named is read', async () => {
    expect(await rowsOf('a.csv', polish, { encoding: 'windows-1250' })).toEqual([
      { pl: 'ok' },
      { pl: '„żółw”' },
    ])
    expect(await rowsOf('a.csv', Buffer.from('en\n\x93\x80\x94', 'latin1'), { encoding: 'cp1252' })).toEqual([
      { en: '“€”' },
    ])
    expect(await rowsOf('a.tsv', utf16, { encoding: 'utf-16le' })).toEqual([{ en: 'a', fr: 'b' }])
  })

  test('one that is not is refused with advice', async () => {
    await expect(rowsOf('a.csv', polish)).rejects.toThrow(/line 3: this is not UTF-8.*--encoding/)
    await expect(rowsOf('a.tsv', utf16)).rejects.toThrow(/--encoding/)
    await expect(rowsOf('a.csv', CLEAN, { encoding: 'klingon' })).rejects.toThrow(/not a known encoding/)
  })
})

test.each([
  ['a.csv', 'en,fr\na,b\nc,d,e\nf,g\n', /line 3: there are 3 cells/],
  ['a.csv', 'en,fr\nYes, sir,Oui\nNo, sir,Non\n', /line 2: there are 3 cells/],
  ['a.csv', 'en,fr\na,b\n"c,d\ne,f\n', /line 3: a cell opens with a quotation mark/],
  ['a.csv', '\n\n', /is empty/],
  ['a.jsonl', '{"a": 1}\n{"a": \n', /line 2: this is not valid JSON/],
  ['a.json', '[{"a": 1}, {"a": 2}', /not valid JSON/],
  ['a.json', '[{"a": 1}, {"a": None}]', /not valid JSON. Unexpected "N" at byte 17\.$/],
  ['a.json', '[1, 2]', /row 1: a row must be a JSON object/],
  ['a.parquet', 'en,fr\na,b\n', /cannot be read as Parquet/],
  ['a.xlsx', 'en,fr\na,b\n', /cannot be read as an xlsx workbook/],
  ['a.xls', 'x', /does not read: .xls/],
  ['a.tsv', 'water\tnsuo\nfire\togya\n', /line 1: "water", "nsuo" may be the header or .*--header-row 0/],
  ['a.csv', 'Made,today\n\nen,fr\nYes,Oui\n', /line 3: .* full rows stand above it.*--header-row 3/],
  ['a.tsv', 'en\tfr\n"Yes, sir"\t"Oui, monsieur"\nNo\tNon\n', /line 2: .*--quotes wrap or --quotes text/],
])('a bad %s is refused with the cause (%#)', async (name, content, message) => {
  await expect(rowsOf(name, content)).rejects.toThrow(message)
})

test('a missing column is named beside those that there are', async () => {
  const table = await openTable(writeFiles({ 'a.csv': CLEAN })[0])
  expect(() => requireColumns(table, ['id', 'score'])).toThrow(/no column "score".*id, en, tw/)
})

test('only a line feed ends a line, so that alignments hold', async () => {
  const [path] = writeFiles({ 'a.en': '\ufeffa\u2028b\rc\r\n\nd\n' })
  expect(await readLines(path)).toEqual(['a\u2028b\rc', '', 'd'])
})
