import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readIndex } from '../dataset/read.ts'
import { nativeQuery } from '../query/native.ts'
import { listDatasets } from '../server/datasets.ts'
import { scratchFolder, writeFiles } from '../testing/files.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { imported, importPaths } from './testing/tables.ts'

const jsonLines = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n')

describe('columns', () => {
  test('only what is surely a number becomes one', async () => {
    const { rows } = await imported({
      'a.csv':
        'ID,code,section,score,count,long,ok,user_id\n007,007,1.1,2.50,3,12345678901234567890,TRUE,5\n8,8,1.10,2.25,,1,false,6',
    })
    expect(rows).toEqual([
      {
        id: '007',
        code: '007',
        section: '1.1',
        score: 2.5,
        count: 3,
        long: '12345678901234567890',
        ok: true,
        user_id: '5',
      },
      { id: '8', code: '8', section: '1.10', score: 2.25, count: null, long: '1', ok: false, user_id: '6' },
    ])
  })

  test('a late row decides the type too', async () => {
    const { rows } = await imported({ 'a.csv': `item\n${'12\n'.repeat(5000)}12b\n` })
    expect([rows[0].item, rows.at(-1).item]).toEqual(['12', '12b'])
  })

  test.each([
    ['a fraction', { n: 0.5 }, { n: 0.5 }],
    ['a new column', { late: 'yes' }, { late: 'yes' }],
    ['a repeated id', { id: 'r7' }, { original_id: 'r7' }],
    ['a word among numbers', { n: 'many' }, { n: 'many' }],
  ])('%s is kept, wherever it comes', async (_, surprise, kept) => {
    for (const index of [10, 1500, 2999]) {
      const given = Array.from({ length: 3000 }, (_, n) => ({ id: `r${n}`, n, en: 'Some words. '.repeat(9) }))
      Object.assign(given[index], surprise)
      const { rows } = await imported({ 'a.jsonl': jsonLines(...given) })
      expect([rows.length, rows[index]]).toMatchObject([3000, kept])
    }
  })

  test('a label that varies only late is still a filter', async () => {
    const { manifest } = await imported({ 'a.csv': `en,domain\n${'Yes.,law\n'.repeat(20_000)}No.,news\n` })
    expect(manifest.facets).toContain('domain')
  })

  test('a missing number is null, and the summary names a cell that keeps numbers as text', async () => {
    const { rows, summary } = await imported({ 'a.csv': ',id,score,mean,country\n,1,NA,"4,5",NA\n,2,3,2,GH' })
    expect(rows).toEqual([
      { id: '1', score: null, mean: '4,5', country: 'NA' },
      { id: '2', score: 3, mean: '2', country: 'GH' },
    ])
    expect(summary).toContain('"mean" is kept as typed, not as numbers, because of "4,5"')
  })

  test('nested objects become columns, and late or mixed values are kept', async () => {
    const { rows, manifest } = await imported({
      'a.jsonl': jsonLines(
        { id: 1, translation: { en: 'Water', ar: 'ماء' }, info: { tags: ['a'] }, mixed: 1 },
        { id: 2, translation: { en: 'Fire', ar: 'نار' }, info: null, mixed: 'x', late: [{ a: 1 }] },
      ),
    })
    expect(rows).toEqual(
      [
        { id: '1', en: 'Water', ar: 'ماء', info_tags: ['a'], mixed: '1', late: null },
        { id: '2', en: 'Fire', ar: 'نار', info_tags: undefined, mixed: 'x', late: '[{"a":1}]' },
      ].map((row) => expect.objectContaining(row)),
    )
    expect(manifest.texts.slice(0, 2)).toEqual([
      { column: 'en', language: 'en' },
      { column: 'ar', language: 'ar' },
    ])
  })

  test('awkward names stay apart in SQL', async () => {
    const { dataset } = await imported({
      'a.csv': 'id,Text,text,_row,a.b,constructor,__proto__\n1,A,B,C,D,E,F',
    })
    expect(await nativeQuery(dataset)('FROM data')).toEqual([
      { id: '1', Text: 'A', text_2: 'B', _row_2: 'C', 'a.b': 'D', constructor: 'E', __proto___2: 'F' },
    ])
  })

  test('labels filter, numbers measure, and sentences are text even where they recur', async () => {
    const lines = ['alpha', 'beta'].flatMap((system) =>
      [1, 2].map((n) => `This is sentence ${n}.,Voici la phrase ${n} de ${system}.,${system},${n}`),
    )
    const { manifest } = await imported({ 'a.csv': `source,French,system,score\n${lines.join('\n')}` })
    expect(manifest).toMatchObject({
      texts: [
        { column: 'source', language: 'und' },
        { column: 'French', language: 'fr' },
      ],
      facets: ['system'],
      measures: ['characters', 'score'],
    })
  })

  test('the user can name the text columns and their languages', async () => {
    const files = { 'a.csv': 'id,src,tgt\n1,Water,Nsuo' }
    expect((await imported(files, { text: ['TGT=Twi'] })).manifest.texts).toEqual([
      { column: 'tgt', language: 'tw' },
    ])
    await expect(imported(files, { text: ['nope'] })).rejects.toThrow(/"nope" is not among.*src, tgt/)
  })
})

describe('ids', () => {
  test('come from the content, in any order and format, and stay unique', async () => {
    const csv = await imported({ 'a.csv': 'en,fr\none,un\ntwo,deux\none,un' })
    const json = await imported({ 'a.jsonl': jsonLines({ fr: 'deux', en: 'two' }, { fr: 'un', en: 'one' }) })
    const [two, one] = json.rows.map(({ id }) => id)
    expect(csv.rows.map(({ id }) => id)).toEqual([one, two, `${one}-3`])
  })

  test('that repeat are kept in another column, and the summary says so', async () => {
    const many = Array.from({ length: 3000 }, (_, id) => `${id},text ${id}`).join('\n')
    const { rows, summary } = await imported({ 'train.csv': `id,en\n${many}`, 'test.csv': 'ID,EN\n7,other' })
    expect(rows.at(-1)).toMatchObject({ original_id: '7', en: 'other' })
    expect(summary).toMatch(/train 3,000, test 1.*The id "7" is repeated/s)
  })
})

describe('text files', () => {
  test('pair by line within each split, blank lines included', async () => {
    const { rows, manifest } = await imported({
      'train.en': 'one\n\nthree\n',
      'train.tw': 'baako\nmmienu\nmmiɛnsa\n\n',
      'dev.en': '"four',
      'dev.tw': 'nnan',
    })
    expect(rows.map(({ en, tw }) => [en, tw])).toEqual([
      ['one', 'baako'],
      ['', 'mmienu'],
      ['three', 'mmiɛnsa'],
      ['"four', 'nnan'],
    ])
    expect(manifest.shards.map(({ split }) => split)).toEqual(['train', 'dev'])
  })

  test('in a folder are preferred to a small table of their scores', async () => {
    const [file] = writeFiles({
      'a.en': 'one\n'.repeat(50),
      'a.fr': 'un\n'.repeat(50),
      'chrf.json': '{"chrf":1}',
    })
    const { rows, summary } = await importPaths([dirname(file)])
    expect(rows).toHaveLength(50)
    expect(summary).toContain('line-aligned texts: chrf.json')
  })

  test('with unequal counts are refused, and nothing is written', async () => {
    const workspace = openWorkspace(scratchFolder())
    const files = writeFiles({ 'a.en': 'one\ntwo\n', 'a.fr': 'un\n' })
    await expect(importPaths(files, {}, workspace)).rejects.toThrow(/a\.en: 2 lines\n.*a\.fr: 1 line/)
    expect(await listDatasets(workspace)).toEqual([])
  })
})

test('tables with different columns are not mixed', async () => {
  await expect(imported({ 'a.csv': 'en,fr\na,b', 'b.csv': 'en,es\na,b' })).rejects.toThrow(
    /different columns/,
  )
})

test('the chain columns make chains, and unequal line counts are told', async () => {
  const chain = {
    organization: 'United Nations',
    Year: 1999,
    domain: 'General Assembly',
    source_documents: 'A/1',
    word_count_en: 2500,
    difficulty: 'easy',
  }
  const { dataset, rows, summary } = await imported({
    'a.jsonl': jsonLines(
      { id: 'even', ...chain, fr: 'a\nb', EN: 'a\nb' },
      { id: 'uneven', ...chain, fr: 'a', EN: 'a\nb' },
    ),
  })
  expect(dataset.manifest).toMatchObject({ kind: 'chains', texts: [{ column: 'en' }, { column: 'fr' }] })
  expect(rows[0].year).toBe('1999')
  expect(await readIndex(dataset)).toMatchObject([{ in_range: true, lines: 2 }, { id: 'uneven' }])
  expect(summary).toMatch(/In 1 chain .* unaligned: uneven\./)
})

test('the four published columns make a gloss dataset', async () => {
  const { manifest } = await imported({
    'a.csv':
      'English,English pretranslated,Twi bracketed,Twi\nDrink water.,Drink <nsuo>.,Nom <nsuo>.,Nom nsuo.',
  })
  expect(manifest).toMatchObject({ kind: 'gloss', tables: [{ path: 'terms.parquet', rows: 1 }] })
})

describe('a Hugging Face folder', () => {
  const FOLDER = {
    'README.md':
      '---\nlicense: cc-by-nc-4.0\npretty_name: Sayings\n---\nNot for sale.\n\n## Citation\n\nThe Sayings Project, 2024.\n',
    'data/train-00000-of-00001.jsonl': jsonLines({ en: 'one' }),
    'data/held_out-00000-of-00001.jsonl': jsonLines({ en: 'two' }),
  }

  test('keeps its splits and its card’s terms, unless they are overridden', async () => {
    const [card, file] = writeFiles(FOLDER)
    const { manifest, dataset } = await importPaths([dirname(card)])
    expect(manifest).toMatchObject({
      title: 'Sayings',
      license: 'cc-by-nc-4.0',
      attribution: 'The Sayings Project, 2024.',
      shards: [{ split: 'held_out' }, { split: 'train' }],
    })
    expect(readFileSync(join(dataset.folder, 'README.md'), 'utf8')).toContain('> Not for sale.')
    expect((await importPaths([file], { attribution: 'Me' })).manifest).toMatchObject({
      license: 'cc-by-nc-4.0',
      attribution: 'Me',
    })
  })

  test('dropped into the workspace takes its own name, and its files are kept', async () => {
    const workspace = openWorkspace(scratchFolder())
    writeFiles(FOLDER, join(workspace.datasets, 'my sayings'))
    expect(await listDatasets(workspace)).toMatchObject([{ name: 'my sayings', importable: true }])
    await importPaths([join(workspace.datasets, 'my sayings')], {}, workspace)
    expect(readdirSync(workspace.datasets)).toEqual(['my sayings'])
    expect(await listDatasets(workspace)).toMatchObject([{ manifest: { rows: 2 } }])
    expect(
      Object.keys(FOLDER).every((name) => existsSync(join(workspace.root, 'originals/my sayings', name))),
    ).toBe(true)
  })
})
