import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readRows } from '../../dataset/read.ts'
import { ranked } from '../../metrics/sample.ts'
import { importTask } from '../../registry/tasks.ts'
import { verifyTask } from '../../registry/verify-task.ts'
import { collect } from '../../testing/collect.ts'
import { runTask } from '../../workspace/task.ts'
import { browseChunks } from '../browse.ts'
import { type ChunkRow, rowOf } from '../chunk.ts'
import { readGlossary } from '../glossary.ts'
import { problemsOf } from '../invariants.ts'
import { correctGlossTask } from '../kind.ts'
import { readChunks } from '../read.ts'
import { build, EXAMPLE, documentsFile, modelThatSays } from '../testing/corpus.ts'
import { overviewOf } from './overview.ts'
import { wilsonInterval } from './precision.ts'
import { assignmentOf, receiveRulings } from './reviewer.ts'
import { inviteReviewer } from './store.ts'
import { applyJudgements, VERDICTS } from './verdicts.ts'

const DOCUMENTS = [
  EXAMPLE,
  {
    id: 'b',
    split: 'test',
    english: '😀 The man sleeps.\nThe nation is up.',
    twi: '😀 Ͻbarima no da.\nƆman no nyane.',
  },
]

async function review() {
  const built = await build([documentsFile(DOCUMENTS)], await modelThatSays({ man: 'Ɔbarima', nation: 'no' }))
  const { workspace, dataset } = built
  const link = inviteReviewer(workspace, dataset, { seed: 7, size: 3 })
  let time = 0
  const send = (rulings: Record<string, object>, id = link.id) => {
    const answers = Object.entries(rulings).map(([key, value]) => ({
      id: String(++time),
      key,
      value,
      madeAt: time,
    }))
    return receiveRulings(workspace, id, { answers, since: 0 })
  }
  const found = async (query: string) =>
    (await browseChunks(workspace, dataset, new URLSearchParams(query), 1)).chunks.flatMap(
      ({ matches, id }) => matches ?? id,
    )
  return { ...built, link, send, found }
}

test('corrections export as a dataset that verifies, and the filters find them', async () => {
  const { workspace, dataset, send, found } = await review()
  await send({
    '4-7:a-1': { verdict: 'accepted' },
    '18-24:a-1': { verdict: 'moved', twi: { start: 14, end: 18 } },
    '6-9:b-1': { verdict: 'accepted' },
    '10-16:b-1': { verdict: 'added', twi: { start: 13, end: 15 } },
  })
  await send(
    { '6-9:b-1': { verdict: 'rejected' } },
    inviteReviewer(workspace, dataset, { seed: 1, size: 1 }).id,
  )
  const { data: corrected } = await runTask(correctGlossTask, { folder: dataset.folder }, { workspace })
  expect((await collect(readRows<ChunkRow>(corrected))).map((row) => row.english_pretranslated)).toEqual([
    'The <Ɔbarima> loves the <ɔman> and Kumasi.',
    '😀 The man <da>.\nThe <no> is up.',
  ])
  await runTask(verifyTask, { folder: corrected.folder })
  expect(await found('verdict=added')).toEqual(['10-16:b-1'])
  expect(await found('verdict=none')).toEqual(['22-28:b-1'])
  expect(await found('phrase=MAN&rendering=ɔbarima&split=test')).toEqual(['6-9:b-1'])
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

test('a rebuild with other content inherits no review', async () => {
  const { workspace, link, send } = await review()
  const rebuilt = await build([documentsFile([EXAMPLE])], { overwrite: true }, workspace)
  expect(await overviewOf(workspace, rebuilt.dataset)).toBeUndefined()
  expect((await assignmentOf(workspace, link.id, 'sample')).work).toBeUndefined()
  expect((await send({ '4-7:a-1': { verdict: 'accepted' } })).answers).toHaveLength(1)
})

test('no judgements can break the invariants', async () => {
  const { chunk } = (await readChunks((await review()).dataset, ['b-1']))[0]!
  const edge = (...offsets: number[]) => fc.constantFrom(...offsets)
  const judgement = fc.record({
    chunk: fc.constant('b-1'),
    verdict: fc.constantFrom(...VERDICTS),
    english: fc.record({ start: edge(0, 2, 6, 7, 10, 22), end: edge(9, 16, 28, 99) }),
    twi: fc.record({ start: edge(0, 2, 10, 17, 22), end: edge(9, 12, 15, 21, 24, 99) }),
  })
  const judgements = fc.uniqueArray(judgement, {
    selector: ({ english }) => `${english.start} ${english.end}`,
  })
  fc.assert(
    fc.property(
      judgements,
      (given) => void expect(problemsOf(rowOf(applyJudgements(chunk, given)))).toEqual([]),
    ),
    { seed: 1, numRuns: 500 },
  )
})

test('the glossary counts spellings that differ by look-alikes as one rendering', async () => {
  const { entries } = await readGlossary((await review()).dataset, { order: 'alphabetical', find: 'ƆBAR' })
  expect(entries).toMatchObject([{ phrase: 'man', occurrences: 2, renderings: [{ count: 2 }] }])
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
