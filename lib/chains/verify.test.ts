import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createDataset } from '../dataset/create.ts'
import { readColumns } from '../dataset/read.ts'
import { verifyTask } from '../registry/verify-task.ts'
import { scratchFolder } from '../testing/files.ts'
import { runTask } from '../workspace/task.ts'
import { CHAIN_INDEX } from './columns.ts'
import { buildFrom, randomCorpus, writeCorpus } from './testing/corpus.ts'

const { dataset, rows, index } = await buildFrom(writeCorpus(randomCorpus(20)), { balance: false })

/** Verifies a copy whose checksums are right, and whose first row is not. */
async function verifyWith(change: object) {
  const folder = join(scratchFolder(), 'changed')
  await createDataset({ folder, overwrite: false }, CHAIN_INDEX, async (draft) => {
    let position = 0
    await draft.writeSplit(
      'train',
      await readColumns(dataset),
      rows.with(0, { ...rows[0], ...change }),
      () => index[position++]!,
    )
    const { kind, title, description, texts, facets, measures, options, inputs, statistics } =
      dataset.manifest
    return { kind, title, description, texts, facets, measures, options, inputs, statistics, card: '' }
  })
  return runTask(verifyTask, { folder })
}

test('verify accepts a faithful copy', async () =>
  expect((await verifyWith({})).summary).toContain('is sound'))

test.each([
  [{ ru: `${rows[0]!.ru}\nлишняя` }, /0000001: its languages should each have \d+ lines/],
  [{ zh: rows[0]!.zh!.replace(/[^\n]/g, ' ') }, /0000001: its zh text is blank/],
  [{ en: `${rows[0]!.en} more` }, /0000001: it has \d+ English words, not/],
  [{ difficulty: 'other' }, /0000001: its tier or word count differs/],
  [{ id: 'UN-CHAIN-0000002' }, /used more than once/],
])('verify names a chain that breaks a rule (%#)', (change, message) =>
  expect(verifyWith(change)).rejects.toThrow(message),
)
