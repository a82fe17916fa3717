import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { writeExport } from '../dataset/export-file.ts'
import { columnsOf } from '../dataset/parquet-writer.ts'
import { exportDataset } from '../index.ts'
import { python, realPath, scratchFolder } from '../testing/files.ts'
import { importPaths, languagesOf, splitsOf } from './testing/tables.ts'

const exchange = (name: string) => realPath('data/exchange', name)
const linesOf = (path: string) =>
  readFileSync(path, 'utf8')
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)

/** Each unit's source and target, as translate-toolkit reads them. */
function unitsOf(path: string): [string, string | null][] {
  const script =
    'import json,sys; from translate.storage import factory; print(json.dumps([[u.source, u.target] for u in factory.getobject(sys.argv[1]).units]))'
  return JSON.parse(python(['-c', script, path]))
}

describe('exchange formats', () => {
  test('a zipped TMX gives the units that translate-toolkit reads', async () => {
    const folder = scratchFolder()
    python(['-m', 'zipfile', '-e', exchange('all.en-fr.tmx.zip'), folder])
    const { rows } = await importPaths([exchange('all.en-fr.tmx.zip')])
    expect(rows).toHaveLength(3071)
    const spaced = (texts) => texts.map((text) => text.trim().replace(/[ \t\n]+/g, ' '))
    expect(rows.map(({ en, fr }) => spaced([en, fr]))).toEqual(
      unitsOf(join(folder, 'all.en-fr.tmx')).map(spaced),
    )
  })

  test('XLIFF 1.2 gives the units that translate-toolkit reads', async () => {
    const { rows, manifest } = await importPaths([exchange('focus-ios.ar.xliff')])
    expect(rows.map(({ source, target }) => [source, target])).toEqual(
      unitsOf(exchange('focus-ios.ar.xliff')),
    )
    expect([rows.length, languagesOf(manifest)]).toEqual([258, { source: 'en', target: 'ar' }])
  })

  test.each(readdirSync(exchange('xliff-2')).filter((name) => name.endsWith('.xlf')))(
    '%s gives a row for each segment',
    async (name) => {
      const path = exchange(`xliff-2/${name}`)
      expect((await importPaths([path])).rows).toHaveLength(
        readFileSync(path, 'utf8').match(/<segment\b/g)!.length,
      )
    },
  )

  test('WMT’s XML gives every segment, of one file or both', async () => {
    const paths = ['wmt-source-and-reference.xml', 'wmt-system-output.xml'].map(exchange)
    const segments = paths.map((path) => readFileSync(path, 'utf8').match(/<seg\b/g)!.length)
    const cellsOf = ({ rows, manifest }) =>
      rows.flatMap((row) => manifest.texts.filter(({ column }) => row[column] !== null)).length
    for (const [index, path] of paths.entries())
      expect(cellsOf(await importPaths([path]))).toBe(segments[index])
    const both = await importPaths(paths)
    expect([cellsOf(both), languagesOf(both.manifest)]).toEqual([
      segments[0] + segments[1] - both.rows.length,
      { source: 'en', refA: 'ha', MT: 'ha' },
    ])
  })
})

describe('WMT24', () => {
  const txt = (...parts: string[]) => realPath('data/wmt24/txt', ...parts)

  test.each(['cs', 'de', 'zh'])('English into %s keeps every line of every file', async (language) => {
    const pair = `en-${language}`
    const { rows, manifest } = await importPaths([txt()], { pair })
    const files = [
      ['source', txt('sources', `${pair}.txt`)],
      ...readdirSync(txt('references'))
        .filter((name) => name.startsWith(pair))
        .map((name) => [name.split('.')[1], txt('references', name)]),
      ...readdirSync(txt('system-outputs', pair)).map((name) => [
        name.slice(0, -4),
        txt('system-outputs', pair, name),
      ]),
    ]
    expect(languagesOf(manifest)).toEqual(
      Object.fromEntries(files.map(([column]) => [column, column === 'source' ? 'en' : language])),
    )
    for (const [column, path] of files) expect(rows.map((row) => row[column])).toEqual(linesOf(path))
    expect(rows.map(({ domain, document }) => `${domain}\t${document}`)).toEqual(
      linesOf(txt('documents', `${pair}.docs`)),
    )
    expect(manifest.roles.systems).toHaveLength(readdirSync(txt('system-outputs', pair)).length)
  })

  test('its ratings have no header, and lose no row', async () => {
    const path = realPath('data/wmt24/esa.en-cs.csv')
    expect((await importPaths([path])).rows).toHaveLength(linesOf(path).length)
  })
})

describe('exports', async () => {
  const mafand = await importPaths(['train.tsv', 'dev.tsv'].map((name) => realPath('data/twi/mafand', name)))
  const exported = async (ending: string) =>
    (
      await exportDataset({
        folder: mafand.dataset.folder,
        out: join(scratchFolder(), `a.${ending}`),
        lossy: true,
      })
    ).data.paths

  test.each(['parquet', 'jsonl', 'csv', 'tsv', 'xlsx', 'tmx', 'xliff'])(
    '%s imports again with the same rows and splits',
    async (ending) => {
      const again = await importPaths(await exported(ending))
      expect(again.rows).toEqual(mafand.rows)
      expect([splitsOf(again.manifest), languagesOf(again.manifest)]).toEqual([
        { train: 3337, dev: 1284 },
        { en: 'en', twi: 'tw' },
      ])
    },
  )

  test.each(['tmx', 'xliff'])('translate-toolkit reads our %s', async (ending) => {
    const units = unitsOf((await exported(ending))[0])
    expect(units.map(([source, target]) => [source ?? '', target ?? ''])).toEqual(
      mafand.rows.map(({ en, twi }) => [en, twi]),
    )
  })

  test('translate-toolkit reads our TBX', async () => {
    const out = join(scratchFolder(), 'terms.tbx')
    const table = {
      columns: columnsOf({ english: 'text', twi: 'text', count: 'int32' }),
      texts: [
        { column: 'english', language: 'en' },
        { column: 'twi', language: 'tw' },
      ],
      rows: [{ english: 'law & <order>', twi: 'mmara ne nhyehyɛe', count: 2 }],
    }
    await writeExport({ out, overwrite: false }, () => table, ['tbx'])
    expect(unitsOf(out)).toEqual([['law & <order>', 'mmara ne nhyehyɛe']])
  })
})
