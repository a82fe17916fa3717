import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readRows } from '../../dataset/read.ts'
import { ranked } from '../../metrics/sample.ts'
import { importTask } from '../../registry/tasks.ts'
import { verifyTask } from '../../registry/verify-task.ts'
import { collect } from '../../testing/collect.ts'
import { fileWith } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { browseChunks } from '../browse.ts'
import { type ChunkRow, rowOf } from '../chunk.ts'
import { readGlossary } from '../glossary.ts'
import { problemsOf } from '../invariants.ts'
import { correctGlossTask } from '../kind.ts'
import { readChunks } from '../read.ts'
import { build, documentsFile, modelThatSays } from '../testing/corpus.ts'
import { review } from '../testing/review.ts'
import { overviewOf } from './overview.ts'
import { wilsonInterval } from '../../metrics/wilson.ts'
import { assignmentOf } from './reviewer.ts'
import { applyJudgements, judgementOf, standingOf, VERDICTS } from './verdicts.ts'

test('corrections export as a dataset that verifies, and the filters find them', async () => {
  const { workspace, dataset, send, found } = await review()
  await send({
    '4-7:a-1': { verdict: 'accepted' },
    '18-24:a-1': { verdict: 'moved', twi: { start: 14, end: 18 } },
    '6-9:b-1': { verdict: 'rejected' },
    '10-16:b-1': { verdict: 'added', twi: { start: 13, end: 15 } },
  })
  const { data: corrected } = await runTask(correctGlossTask, { folder: dataset.folder }, { workspace })
  expect((await collect(readRows<ChunkRow>(corrected))).map((row) => row.english_pretranslated)).toEqual([
    'The <Ɔbarima> loves the <ɔman> and Kumasi.',
    '😀 The man <da>.\nThe <no> is up.',
  ])
  await runTask(verifyTask, { folder: corrected.folder })
  expect(await found('verdict=added')).toEqual(['10-16:b-1'])
  expect(await found('verdict=none')).toEqual(['22-28:b-1'])
  expect(await found('phrase=MAN&rendering=ɔbarima')).toEqual(['4-7:a-1'])
  await expect(found('verdikt=added')).rejects.toThrow('verdikt')
  expect(await found('dictionary_hit=true')).toEqual([])
})

test('a span on another line, or inside a word, is refused', async () => {
  const { send } = await review()
  const { refused, answers } = await send({
    '6-9:b-1': { verdict: 'moved', twi: { start: 17, end: 21 } },
    '4-7:a-1': { verdict: 'moved', twi: { start: 15, end: 18 } },
    '29-35:a-1': { verdict: 'accepted' },
    '4-7:nowhere': { verdict: 'rejected' },
  })
  expect([refused.length, answers]).toEqual([4, []])
})

test('precision comes from the seeded sample alone', async () => {
  const { workspace, dataset, terms, link, send } = await review()
  const order = ranked(
    terms.filter((term) => term.bracketed),
    7,
    (term) => `${term.chunk}:${term.english_start}`,
  )
  const keys = order.map((term) => `${term.english_start}-${term.english_end}:${term.chunk}`)
  expect((await assignmentOf(workspace, link.id, 'sample')).work!.keys).toEqual(keys.slice(0, 3))
  await send({
    [keys[0]!]: { verdict: 'accepted' },
    [keys[1]!]: { verdict: 'rejected' },
    [keys[3]!]: { verdict: 'rejected' },
  })
  expect((await overviewOf(workspace, dataset))!.precision).toMatchObject({
    sampled: 3,
    judged: 2,
    estimate: { value: 0.5 },
  })
  // As SciPy's binomtest(81, 263).proportion_ci(method='wilson') gives it.
  expect(wilsonInterval(81, 263)).toMatchObject({
    low: expect.closeTo(0.2553, 4),
    high: expect.closeTo(0.3662, 4),
  })
})

test('no judgements can break the invariants', async () => {
  const { chunk } = (await readChunks((await review()).dataset, ['b-1']))[0]!
  const edge = (...offsets: number[]) => fc.constantFrom(...offsets)
  const judgement = fc.record({
    verdict: fc.constantFrom(...VERDICTS),
    english: fc.record({ start: edge(0, 2, 6, 7, 10, 22), end: edge(9, 16, 28, 99) }),
    twi: fc.record({ start: edge(0, 2, 10, 17, 22), end: edge(9, 12, 15, 21, 24, 99) }),
  })
  fc.assert(
    fc.property(fc.array(judgement), (given) => {
      const fitting = given.flatMap(
        ({ english, ...value }, madeAt) => judgementOf(chunk, english, { value, madeAt }) ?? [],
      )
      const standing = standingOf(chunk, fitting)
      const reviewed = applyJudgements(chunk, standing)
      expect(problemsOf(rowOf(reviewed))).toEqual([])
      // Whatever is counted as a bracket is one.
      expect(reviewed.terms.filter((term) => term.verdict && term.bracketed)).toHaveLength(
        standing.filter(({ twi }) => twi).length,
      )
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('the glossary counts spellings that differ by look-alikes as one rendering', async () => {
  const { entries } = await readGlossary((await review()).dataset, new Map(), {
    order: 'alphabetical',
    find: 'ƆBAR',
  })
  expect(entries).toMatchObject([{ phrase: 'man', occurrences: 2, renderings: [{ count: 2 }] }])
})

test('the glossary finds a phrase that never got brackets, and an exact match comes first', async () => {
  const english = [
    'The homework is done.',
    ...Array(3).fill('The maths homework is hard.'),
    'The work is done.',
  ]
  const documents = english.map((text) => ({ english: text, twi: 'Ɔbarima no.' }))
  const model = await modelThatSays({ 'maths homework': 'Ɔbarima' })
  const dictionary = fileWith('d.tsv', 'homework\tefie dwumadi')
  const { dataset } = await build([documentsFile(documents)], { dictionary, ...model })
  const find = async (text: string) =>
    (await readGlossary(dataset, new Map(), { order: 'frequent', find: text })).entries
  expect(await find(' Homework')).toMatchObject([
    { phrase: 'homework', entry: 'efie dwumadi', renderings: [] },
    { phrase: 'maths homework' },
  ])
  expect((await find('work')).map(({ phrase }) => phrase)).toEqual(['work', 'maths homework', 'homework'])
  expect(await find('dwumadi')).toMatchObject([{ phrase: 'homework' }])
})

test('a table with the four published columns gets its terms back, and its broken rows are listed and repaired', async () => {
  const { workspace } = await review()
  const sound = {
    english: 'The old man loves the nation.',
    english_pretranslated: 'The <Akwakora> loves the <ɔman>.',
    twi_bracketed: '<Akwakora> dɔ <ɔman>.',
    twi: 'Akwakora dɔ ɔman.',
  }
  const rows = [sound, { ...sound, twi_bracketed: '<Akwakora> dɔ ɔman.' }, { ...sound, twi: 'Other.' }].map(
    (row, id) => ({ id: `r${id}`, topic: 'civics', ...row }),
  )
  const { data: dataset } = await runTask(
    importTask,
    { files: [documentsFile(rows)], name: 'published' },
    { workspace },
  )
  const [first] = await readChunks(dataset, ['r0'])
  expect(first!.chunk.terms.map(({ english }) => english)).toEqual([
    { start: 4, end: 11 },
    { start: 22, end: 28 },
  ])
  const { chunks } = await browseChunks(workspace, dataset, new URLSearchParams('broken=true'), 1)
  expect(chunks.map(({ problems }) => problems)).toEqual([
    ['Line 1 has <Akwakora> <ɔman> in the English, but <Akwakora> in the translation.'],
    ['twi_bracketed without its brackets is not twi.'],
  ])
  await expect(runTask(verifyTask, { folder: dataset.folder })).rejects.toThrow(
    /2 problems:\n {2}r1: .*\n {2}r2: /,
  )
  const { data: repaired } = await runTask(correctGlossTask, { folder: dataset.folder }, { workspace })
  await runTask(verifyTask, { folder: repaired.folder })
  expect((await collect(readRows(repaired)))[1]).toMatchObject({
    english_pretranslated: 'The <Akwakora> loves the nation.',
    topic: 'civics',
  })
})
