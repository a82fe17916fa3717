import { randomBytes } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { buildFrom, corpusOf, writeCorpus } from '../chains/testing/corpus.ts'
import { exportBytes } from '../dataset/export.ts'
import { readColumns } from '../dataset/read.ts'
import { collect } from '../testing/collect.ts'
import { downloadView } from './export.ts'

const corpus = corpusOf(Array.from({ length: 8 }, (_, number) => [`${2000 + number}/s/1`, [150]]))
// Enough to fill several row groups.
corpus.fr = corpus.fr!.map(() => randomBytes(400_000).toString('base64'))
corpus.ru = ['=1+1', '＝一', "''@x", '"Да", \\ 😀', '\uFEFFа', 'a;b\tc', "'tis", 'а\u0085\u2028б']
const { dataset, rows } = await buildFrom(writeCorpus(corpus), { balance: false })
const download = async (view: string, format = 'jsonl') =>
  Buffer.from(await (await downloadView(dataset, view, format, false)).arrayBuffer())

test.each(['jsonl', 'csv', 'tsv', 'parquet'])(
  'long rows, left undecoded, give the same %s',
  async (format) => {
    const { texts, roles, license, attribution } = dataset.manifest
    const table = {
      columns: await readColumns(dataset),
      rows,
      texts,
      roles,
      metadata: { license, attribution },
    }
    expect(rows).toHaveLength(8)
    expect(
      (await download('', format)).equals(Buffer.concat(await collect(exportBytes(format, table)))),
    ).toBe(true)
  },
)

test('a changed byte stops the export of the rows in its group, and of no others', async () => {
  const path = join(dataset.folder, dataset.manifest.shards[0].path)
  const bytes = readFileSync(path)
  bytes[bytes.indexOf(rows[0].fr.slice(1000, 1020))] ^= 1
  writeFileSync(path, bytes)
  await expect(download(`year=${rows[0].year}`)).rejects.toThrow('has changed since it was built')
  expect(JSON.parse(String(await download(`year=${rows[7].year}`)))).toEqual(rows[7])
})
