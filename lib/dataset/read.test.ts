import { join } from 'node:path'
import { expect, test } from 'vitest'
import { imported, importPaths } from '../tables/testing/tables.ts'
import { collect } from '../testing/collect.ts'
import { scratchFolder, writeFiles } from '../testing/files.ts'
import { readIndex, readRows, readRowsAt, streamRowsAt } from './read.ts'

test('rows that were located before a rebuild are refused, not taken from the new build', async () => {
  const out = join(scratchFolder(), 'out')
  const build = (csv: string) => importPaths(writeFiles({ 'rows.csv': csv }), { out, overwrite: true })
  const { dataset } = await build('id,en\na,One.\nb,Two.\n')
  const [first] = await readIndex(dataset)
  expect(await readRowsAt(dataset, [first])).toEqual([{ id: 'a', en: 'One.' }])

  await build('id,en\nb,Two.\na,One.\n')
  await expect(readRowsAt(dataset, [first])).rejects.toThrow('out was rebuilt')
  await expect(collect(readRows(dataset))).rejects.toThrow('out was rebuilt')
})

test('rows stream in any order, as text or as bytes, across row groups and batches', async () => {
  const lines = Array.from({ length: 6000 }, (_, number) => `r${number},${`Ɛyɛ ${number} `.repeat(60)}.\n`)
  const { dataset, rows } = await imported({ 'rows.csv': `id,tw\n${lines.join('')}` })
  const index = await readIndex(dataset)
  const scattered = index.map((_, number) => (number * 2711) % index.length)
  for (const order of [scattered, scattered.slice(0, 50), [3, 3, 4, 2900, 5999], []]) {
    const [locations, expected] = [order.map((at) => index[at]), order.map((at) => rows[at])]
    expect(await collect(streamRowsAt(dataset, locations, { batchBytes: 20_000 }))).toEqual(expected)
    const bytes = await collect(streamRowsAt(dataset, locations, { batchBytes: 20_000, undecoded: true }))
    expect(bytes.every(({ tw }) => Buffer.isBuffer(tw))).toBe(true)
    expect(bytes.map(({ tw }) => String(tw))).toEqual(expected.map(({ tw }) => tw))
  }
})
