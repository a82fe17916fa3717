import { describe, expect, test } from 'vitest'
import { readIndex } from '../dataset/read.ts'
import { imported } from '../tables/testing/tables.ts'
import { jsonLines } from '../testing/files.ts'
import { lastStatement } from './console.ts'
import { neighboursOf } from './listing.ts'
import { nativeSource } from './native.ts'
import { parseSelection } from './selection.ts'
import { wasmSource } from './testing/wasm.ts'
import { documentAround, textsAt } from './texts.ts'

// Two documents whose lines alternate, and then two rows that name none.
const rows = Array.from({ length: 1202 }, (_, number) => ({
  id: `r${number}`,
  document: number < 1200 ? ['even', 'it’s odd'][number % 2] : '',
  en: `This is sentence ${number}.`,
  tw: `😀 Yei yɛ kasamu ${number}.`,
}))
const { dataset } = await imported({ 'rows.jsonl': jsonLines(rows) })
const index = await readIndex(dataset)

describe.each([
  ['the server', nativeSource(dataset)],
  ['the browser', await wasmSource(dataset)],
])('on the engine of %s', (_, source) => {
  test('texts are read by location, and cut between characters', async () => {
    expect(await textsAt(source, [index[900], index[2]], ['tw', 'en'], 5)).toEqual([
      { id: 'r2', texts: ['😀 Yei', 'This '] },
      { id: 'r900', texts: ['😀 Yei', 'This '] },
    ])
    await expect(textsAt(source, [index[0]], ['id'])).rejects.toThrow("not one of the dataset's texts")
  })

  test('a long document comes in parts, which together are its rows in order', async () => {
    const first = await documentAround(source, 'r7')
    const second = await documentAround(source, first.next!)
    expect(first).toMatchObject({ total: 600, before: 0, previous: undefined })
    expect(second).toMatchObject({ before: 500, previous: 'r999', next: undefined })
    expect([...first.rows, ...second.rows]).toEqual(
      rows
        .filter(({ document }) => document === 'it’s odd')
        .map(({ id, en, tw }) => ({ id, texts: [en, tw] })),
    )
    expect(await documentAround(source, 'r1200')).toMatchObject({ total: 1, rows: [{ id: 'r1200' }] })
  })

  test('stepping by documents goes to the first row of each', async () => {
    expect(
      await neighboursOf(source.query, parseSelection(dataset.manifest, ''), 'r7', 'document'),
    ).toMatchObject({
      position: 2,
      total: 4,
      previous: { id: 'r0' },
      next: { id: 'r1200' },
    })
  })
})

test.each([
  ['SELECT 1;\n', 'SELECT 1', true],
  [
    'SET x = 1; -- a; b\n(FROM t WHERE a = \';\' /* ; */ AND "b;" = $$;$$); -- end;',
    ' -- a; b\n(FROM t WHERE a = \';\' /* ; */ AND "b;" = $$;$$)',
    true,
  ],
  ["SELECT 'it''s;', E'\\';'", "SELECT 'it''s;', E'\\';'", true],
  ['SELECT 1; DESCRIBE data', ' DESCRIBE data', false],
])('the last statement of %j is found', (sql, last, isQuery) => {
  expect(lastStatement(sql)).toMatchObject({ last, isQuery })
})
