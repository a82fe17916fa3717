import { expect, test } from 'vitest'
import { openDatabase } from '../../workspace/database.ts'
import { deleteDataset } from '../../workspace/datasets.ts'
import { findStranded, strandedReviews } from '../stranded.ts'
import { build, documentsFile, EXAMPLE, modelThatSays } from '../testing/corpus.ts'
import { DOCUMENTS, review, SPANS } from '../testing/review.ts'
import { overviewOf } from './overview.ts'
import { changeReview, relatedReviews } from './owner.ts'
import { assignmentOf } from './reviewer.ts'

const VERDICTS = {
  '4-7:a-1': { verdict: 'accepted' },
  '22-28:b-1': { verdict: 'moved', twi: { start: 17, end: 21 } },
}

async function reviewed() {
  const setting = await review(4)
  await setting.send(VERDICTS)
  const rebuild = async (documents: object[], options = {}, spans: Record<string, string> = SPANS) =>
    build(
      [documentsFile(documents)],
      { overwrite: true, ...options, ...(await modelThatSays(spans)) },
      setting.workspace,
    )
  return { ...setting, rebuild }
}

const allForTraining = DOCUMENTS.map((document) => ({
  ...document,
  id: `new-${document.id}`,
  split: 'train',
}))

test('verdicts hold through a rebuild with other splits, ids and chunks, and the link goes on', async () => {
  const { workspace, link, send, rebuild, exported } = await reviewed()
  const { dataset, summary } = await rebuild(allForTraining, { maxTokens: 4 })
  expect(summary).toContain('with all of its 2 verdicts')
  expect((await exported('nllb')).at(-1).input).toBe('The <Ɔman> is up.')
  const { work } = await assignmentOf(workspace, link.id, 'sample')
  expect(work!.carried.map(({ chunk }) => chunk)).toEqual(['new-a-1', 'new-b-2'])

  // One page was left open on the old build, and one shows the new.
  await send({
    '18-24:a-1': { verdict: 'rejected' },
    [`${work!.prefix}4-7:new-a-1`]: { verdict: 'rejected' },
  })
  expect(await overviewOf(workspace, dataset)).toMatchObject({
    verdicts: { accepted: 0, rejected: 2, moved: 1 },
    reviewers: [{ done: 3 }],
    stranded: 0,
  })
})

test('a verdict on a changed bracket or a changed line is stranded, with its text', async () => {
  const { workspace, rebuild, exported } = await reviewed()
  const moved = await rebuild(DOCUMENTS, {}, { ...SPANS, man: 'Ɔbarima no', nation: 'nyane' })
  expect(moved.summary).toContain('2 no longer hold')
  const reworded = await rebuild([{ ...EXAMPLE, twi: `${EXAMPLE.twi} Aane.` }, DOCUMENTS[1]!])
  expect(await overviewOf(workspace, reworded.dataset)).toMatchObject({
    stranded: 1,
    verdicts: { accepted: 0, moved: 1 },
  })
  expect(await exported('verdicts')).toMatchObject([
    { status: 'stranded', english: 'The <man> loves the nation and Kumasi.' },
    { status: 'counted' },
  ])
})

test('other text under the same name gets no review, and the links show none of it', async () => {
  const { workspace, link, rebuild } = await reviewed()
  const { dataset } = await rebuild([{ id: 'a', english: 'The man eats.', twi: 'Ɔbarima no didi.' }])
  expect(await overviewOf(workspace, dataset)).toBeUndefined()
  expect((await assignmentOf(workspace, link.id, 'sample')).work).toBeUndefined()
  expect(await strandedReviews(workspace)).toMatchObject([{ name: 'docs', verdicts: 2 }])
})

test('a link cannot answer on a dataset outside its review', async () => {
  const { send, rebuild } = await reviewed()
  const { dataset } = await rebuild(allForTraining, { name: 'other' })
  expect(
    (await send({ [`${dataset.manifest.hash}/4-7:new-a-1`]: { verdict: 'accepted' } })).refused,
  ).toHaveLength(1)
})

test('a deletion says what it strands, and the verdicts can be exported and taken up elsewhere', async () => {
  const { workspace, dataset, rebuild, exported } = await reviewed()
  // As release 0.1 left a review: with neither its dataset's name nor its text.
  openDatabase(workspace).run('DELETE FROM review_chunks')
  openDatabase(workspace).run("UPDATE review_builds SET about = '{}'")
  expect(await findStranded(dataset, workspace, 'delete')).toEqual([
    expect.stringContaining('2 verdicts by 1 reviewer'),
  ])
  await deleteDataset(workspace, dataset.name)
  expect(await exported('verdicts')).toMatchObject([
    { status: 'stranded', phrase: 'man' },
    { status: 'stranded', phrase: 'nation', judged: 'Ɔman' },
  ])
  const other = (await rebuild(allForTraining, { name: 'other' })).dataset
  const [related] = await relatedReviews(workspace, other)
  expect(related).toMatchObject({ name: 'docs', holding: 2 })
  await changeReview(workspace, other, { adopt: related!.id })
  expect((await overviewOf(workspace, other))!.verdicts).toMatchObject({ accepted: 1, moved: 1 })
  expect(await strandedReviews(workspace)).toEqual([])
})
