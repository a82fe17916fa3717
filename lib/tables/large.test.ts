// DuckDB reads a large, regular file by itself. The rows must be those that our own reader gives.
import { join } from 'node:path'
import { stringify } from 'csv-stringify/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { importFiles } from '../index.ts'
import { openTable } from '../input/read.ts'
import { nativeQuery } from '../query/native.ts'
import { scratchFolder, writeFiles } from '../testing/files.ts'
import { importPaths } from './testing/tables.ts'

const COUNT = 3000
const PADDING = 'Some words. '.repeat(30)

/** To name the encoding leaves the file to our own reader. */
async function expectSameBothWays(name: string, text: string) {
  const files = writeFiles({ [name]: text })
  expect((await openTable(files[0]!)).scan).toBeDefined()
  const [direct, staged] = [await importPaths(files), await importPaths(files, { encoding: 'utf-8' })]
  expect(direct.rows).toEqual(staged.rows)
  expect(direct.manifest.facets).toEqual(staged.manifest.facets)
  return direct
}

const cells = fc.sample(fc.string({ unit: fc.constantFrom(...'a ɛ中😀\ufeff\\",;|\n\t#'), maxLength: 8 }), {
  seed: 42,
  numRuns: COUNT,
})
const records = cells.map((cell, n) => ({ id: `r${n}`, n, en: PADDING + cell, fr: cell, label: 'ab'[n % 2] }))

test.each([
  ['a.csv', stringify(records, { header: true })],
  [
    'windows.csv',
    stringify(records, {
      header: true,
      delimiter: ';',
      record_delimiter: 'windows',
      bom: true,
      quoted_match: '\n',
    }),
  ],
  [
    'a.jsonl',
    records.map(({ en, fr, ...rest }) => JSON.stringify({ ...rest, translation: { en, fr } })).join('\n'),
  ],
])('%s keeps any cell', async (name, text) => {
  expect((await expectSameBothWays(name, text)).rows).toEqual(records)
})

const csvWith = (late: string) =>
  `id,n,en\n${Array.from({ length: COUNT }, (_, n) => `r${n},${n},${PADDING}\n`).join('')}${late}\n`

test.each([
  ['a fraction', 'x,0.5,A.', { n: 0.5 }],
  ['a code', 'x,007,A.', { n: '007' }],
  ['a repeated id', 'r7,1,A.', { original_id: 'r7' }],
  ['no id', ',1,A.', { en: 'A.' }],
  ['a short row', 'x,1', { en: '' }],
  ['a carriage return', 'x,1,"A\r\nB"', { en: 'A\nB' }],
  ['a quotation mark inside a cell', 'x,1,5" disk', { en: '5" disk' }],
  ['a total', 'Total,9,', { id: `r${COUNT - 1}` }],
  ['an empty row', ' ,,', { id: `r${COUNT - 1}` }],
  ['the header again', 'id,n,en', { id: `r${COUNT - 1}` }],
])('a CSV file may end in %s', async (_, late, last) => {
  expect((await expectSameBothWays('a.csv', csvWith(late))).rows.at(-1)).toMatchObject(last)
})

test('a late row with too many cells is refused by its line', async () => {
  await expect(importPaths(writeFiles({ 'a.csv': csvWith('x,1,A,B') }))).rejects.toThrow(
    `line ${COUNT + 2}: there are 4 cells`,
  )
})

test.each([
  ['a new key', '{"id":"x","late":[1]}', { late: [1] }],
  ['a long integer', '{"id":"x","n":123456789012345678901}', { n: '123456789012345678901' }],
  ['NaN', '{"id":"x","n":NaN}', { n: null }],
  ['a value where there were none', '{"id":"x","none":"007"}', { none: '007' }],
])('JSON Lines may end in %s', async (_, late, last) => {
  const lines = Array.from({ length: COUNT }, (_, n) =>
    JSON.stringify({ id: `r${n}`, n, none: null, en: PADDING }),
  )
  expect((await expectSameBothWays('a.jsonl', [...lines, late].join('\n'))).rows.at(-1)).toMatchObject(last)
})

test('the same rows give the same bytes, also where DuckDB’s batches grow large', async () => {
  const lines = Array.from({ length: 300_000 }, (_, n) => `${n},${n < 3000 ? PADDING : 'Short.'}\n`)
  const files = writeFiles({ 'a.csv': `id,en\n${lines.join('')}` })
  const { manifest } = (await importFiles({ files, out: join(scratchFolder(), 'out') })).data
  const again = (await importFiles({ files, out: join(scratchFolder(), 'out') })).data
  expect(again.manifest).toEqual(manifest)
  const misplaced =
    'SELECT count(*) AS count FROM (SELECT id, row_number() OVER () - 1 AS n FROM data) WHERE id <> n::VARCHAR'
  expect(await nativeQuery(again)(misplaced)).toEqual([{ count: 0 }])
})

test('rows of whole documents go into small groups, and repeats get ids of their own', async () => {
  const text = `en\n${`${PADDING.repeat(100)}\n`.repeat(100)}`
  const { rows } = await importPaths(writeFiles({ 'a.csv': text }))
  expect(rows.map(({ id }) => id).slice(0, 2)).toEqual([rows[0]!.id, `${rows[0]!.id}-2`])
})
