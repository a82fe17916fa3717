import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { exportDataset } from '../index.ts'
import { imported, importPaths, languagesOf, splitsOf } from '../tables/testing/tables.ts'
import { scratchFolder } from '../testing/files.ts'

const ENDINGS = ['parquet', 'jsonl', 'csv', 'tsv', 'xlsx', 'tmx', 'xliff', 'zip', 'txt']
const jsonLines = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n')

async function exported({ dataset }, ending: string, options = {}) {
  const out = join(scratchFolder(), `out.${ending}`)
  return (await exportDataset({ folder: dataset.folder, out, ...options })).data.paths
}

describe('an export imports again with the same rows, splits and languages', async () => {
  const row = (id: string, source: string, line: number) => ({
    id,
    source,
    refA: `"Řekl to takto ${source}`,
    'Big-2.0': `Prší ${line} dní.`,
    document: `d${line % 2}`,
    line,
  })
  const original = await imported(
    {
      'train.jsonl': jsonLines(
        row('a', '- Heavy rain, <b>&</b> "sunshine"; ', 1),
        row('50%', "'=1+1\tɛ 😀", 2),
      ),
      'held_out-00000-of-00001.jsonl': jsonLines(row('007', 'It snows.', 7)),
    },
    { pair: 'en-cs' },
  )

  test.each(ENDINGS)('%s', async (ending) => {
    const again = await importPaths(await exported(original, ending))
    const byId = (rows) => rows.toSorted((one, other) => one.id.localeCompare(other.id))
    expect(byId(again.rows)).toMatchObject(byId(original.rows))
    expect(splitsOf(again.manifest)).toEqual({ train: 2, held_out: 1 })
    expect(languagesOf(again.manifest)).toEqual({ source: 'en', refA: 'cs', 'Big-2.0': 'cs' })
    expect(again.manifest.roles).toEqual(original.manifest.roles)
  })
})

describe('a format that cannot hold a text says so, and writes nothing', async () => {
  const texts = {
    'a line break': 'One.\nTwo.',
    'a carriage return': 'One.\r\nTwo.\r',
    'a control character': 'One\x07.',
  }
  const losses = {
    'a line break': 'zip txt',
    'a carriage return': 'xlsx zip txt',
    'a control character': 'xlsx tmx xliff',
  }

  test.each(Object.entries(texts))('%s', async (name, en) => {
    const original = await imported({ 'a.jsonl': jsonLines({ id: 'a', fr: 'Un.', en }) })
    for (const ending of ENDINGS) {
      if (!losses[name].includes(ending)) {
        expect((await importPaths(await exported(original, ending))).rows, ending).toEqual(original.rows)
        continue
      }
      await expect(exported(original, ending)).rejects.toThrow(
        /"en" of row a would .*Parquet and JSON Lines keep it.*--lossy/,
      )
      expect((await exported(original, ending, { lossy: true })).every(existsSync)).toBe(true)
    }
  })
})

test('a view’s filters, search and order choose the rows', async () => {
  const original = await imported({
    'a.csv': 'id,en,n\na,Red fox.,1\nb,Red hen.,2\nc,Grey hen.,3\nd,Red cow.,4',
  })
  const { rows } = await importPaths(await exported(original, 'jsonl', { view: 'q=red&n=2..4&sort=-n' }))
  expect(rows.map(({ id }) => id)).toEqual(['d', 'b'])
})

test('a shard whose bytes have changed is not exported', async () => {
  const original = await imported({ 'a.csv': 'id,en\na,Red fox.' })
  await exported(original, 'csv')
  const shard = join(original.dataset.folder, original.manifest.shards[0]!.path)
  writeFileSync(shard, readFileSync(shard, 'latin1').replaceAll('Red fox', 'Red box'), 'latin1')
  await expect(exported(original, 'csv')).rejects.toThrow(
    /is damaged: data\/train.* has changed since it was built/,
  )
})
