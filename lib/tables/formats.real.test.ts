import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DuckDBInstance } from '@duckdb/node-api'
import { asyncBufferFromFile, parquetMetadataAsync } from 'hyparquet'
import { describe, expect, test } from 'vitest'
import { tableFormatOf } from '../input/formats.ts'
import { python, realPath, scratchFolder } from '../testing/files.ts'
import { importPaths, rowsOfFile } from './testing/tables.ts'

describe('files from other programs', async () => {
  const folder = scratchFolder()
  const expected = JSON.parse(python([join(import.meta.dirname, 'testing/writers.py'), folder]))
  const duckdb = await (await DuckDBInstance.create()).connect()
  await duckdb.run(
    `COPY (FROM '${folder}/same-none.parquet') TO '${folder}/same-duckdb.parquet' (PARQUET_VERSION v2)`,
  )

  test.each(readdirSync(folder).filter((name) => name.startsWith('same')))('%s', async (name) => {
    expect(await rowsOfFile(join(folder, name))).toEqual(expected)
  })

  test('long integers, decimals and times are exact, and binary data is left out with a note', async () => {
    const { rows, summary } = await importPaths([join(folder, 'types.parquet')])
    expect(rows).toEqual([
      {
        id: expect.any(String),
        long: '9223372036854775807',
        price: -12.34,
        day: '1969-07-20',
        time: '2024-01-02T03:04:05.678901',
        clock: '12:30:00',
        wide: '12345678901234567890.123456789',
        'a.b': 'column',
        a_b: 'field',
      },
    ])
    expect(summary).toContain('left out: audio')
  })

  test('one huge row group is repacked into small ones', async () => {
    const { dataset, manifest } = await importPaths([join(folder, 'one-group.parquet')])
    const { row_groups } = await parquetMetadataAsync(
      await asyncBufferFromFile(join(dataset.folder, manifest.shards[0].path)),
    )
    expect(manifest.rows).toBe(5000)
    expect(Math.max(...row_groups.map(({ num_rows }) => Number(num_rows)))).toBeLessThanOrEqual(2048)
  })

  test('whole documents, which are read a page at a time, stay beside their rows’ other values', async () => {
    const { rows } = await importPaths([join(folder, 'documents.parquet')])
    expect(rows.map(({ n, text }) => [n, text])).toEqual(
      Array.from({ length: 60 }, (_, n) => [n, n % 7 === 0 ? null : `\ufeff${n} ${'ɛyɛ '.repeat(3000)}`]),
    )
  })

  test('a workbook gives its fullest sheet, under its title', async () => {
    const { rows, summary } = await importPaths([join(folder, 'book.xlsx')])
    expect(rows).toEqual([
      { id: '007', English: ' Two\nlines', Score: 0.1, Day: '2024-01-02' },
      { id: '8', English: 'ɔdɔ', Score: 2, Day: '' },
    ])
    expect(summary).toContain('The sheet "Data" was read')
  })

  test('Hugging Face opens an import', async () => {
    const { dataset } = await importPaths([join(folder, 'same-zstd.parquet')])
    const script =
      'import datasets,json,sys; print(json.dumps(datasets.load_dataset(sys.argv[1], cache_dir=sys.argv[2])["train"][8]))'
    const { id, text, words, translation } = expected[8]
    expect(JSON.parse(python(['-c', script, dataset.folder, scratchFolder()]))).toMatchObject({
      id,
      text,
      words,
      ...translation,
    })
  })
})

describe('real data', () => {
  const files = readdirSync(realPath('data'), { recursive: true, encoding: 'utf8' }).sort()
  const QUOTED = /(?<!esa.*)\.csv$|mafand.*\.tsv$/
  const linesOf = (path: string) =>
    readFileSync(path, 'utf8')
      .replace(/\r?\n$/, '')
      .split(/\r?\n/)

  test.each(files.filter((name) => name.endsWith('.tsv') && !QUOTED.test(name)))(
    '%s keeps every character',
    async (name) => {
      const rows = await rowsOfFile(realPath('data', name))
      const hasHeader = /^(ratings|mqm)/.test(name)
      expect(rows.map((row) => Object.values(row).join('\t'))).toEqual(
        linesOf(realPath('data', name)).slice(hasHeader ? 1 : 0),
      )
    },
  )

  test.each(files.filter((name) => QUOTED.test(name)))('%s reads as in Python', async (name) => {
    const script =
      'import csv,json,sys; print(json.dumps(list(csv.DictReader(open(sys.argv[1], encoding="utf-8-sig"), delimiter=sys.argv[2]))))'
    expect(await rowsOfFile(realPath('data', name))).toEqual(
      JSON.parse(python(['-c', script, realPath('data', name), name.endsWith('.tsv') ? '\t' : ','])),
    )
  })

  test.each(files.filter((name) => tableFormatOf(name) === 'json'))(
    '%s imports a row a line',
    async (name) => {
      expect((await importPaths([realPath('data', name)])).manifest.rows).toBe(
        linesOf(realPath('data', name)).length,
      )
    },
  )

  test.each(['un/devset/UNv1.0.devset', 'un/security-council/un-sc', 'tico19/tico19'])(
    '%s keeps its six languages in line',
    async (prefix) => {
      const { rows, manifest } = await importPaths([realPath('data', prefix, '..')])
      expect(manifest.texts.map(({ language }) => language)).toEqual(['en', 'ar', 'es', 'fr', 'ru', 'zh'])
      for (const { column } of manifest.texts)
        expect(rows.map((row) => row[column])).toEqual(linesOf(realPath('data', `${prefix}.${column}`)))
    },
  )
})
