import { expect, test } from 'vitest'
import { groupBy } from '../../base/collections.ts'
import { readIndex } from '../../dataset/read.ts'
import { build, documentsFile } from '../testing/corpus.ts'

const documentOf = (english: string) => ({ english, twi: english.replace(/[^\n]+/g, 'Asɛm.') })

test.each([1, 2, 3])('documents that share English are drawn together, with seed %i', async (seed) => {
  const texts = Array.from({ length: 20 }, (_, topic) => [
    `The farmer sold ${topic} yams.`,
    `the farmer  sold ${topic} yams!`,
    `Hi ${topic}.\nThe farmer sold ${topic} yams.`,
    `Hi ${topic}.\nThe farmer sold ${topic} yams.\nThat was on day ${topic}.`,
  ]).flat()
  const options = { test: 0.2, validation: 0.1, seed, maxTokens: 7 }
  const { dataset, rows, summary } = await build([documentsFile(texts.map(documentOf))], options)
  const splits = new Map((await readIndex(dataset)).map(({ id, split }) => [id, split]))
  for (const own of groupBy(rows, ({ english }) => /\d+/.exec(english)![0]).values())
    expect(new Set(own.map(({ id }) => splits.get(id))).size).toBe(1)
  expect(dataset.manifest.statistics.splits).toMatchObject([56, 8, 16].map((documents) => ({ documents })))
  expect(summary).not.toContain('training split has too')
})

test('a corpus of one repeated text cannot be split, and says why', async () => {
  const file = documentsFile(Array(10).fill(documentOf('The same.')))
  await expect(build([file], { test: 0.1 })).rejects.toThrow('the same English stay together, in 1 group')
})
