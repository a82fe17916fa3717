import { expect, test } from 'vitest'
import { readGlossary } from '../glossary.ts'
import { review } from '../testing/review.ts'
import { overviewOf } from './overview.ts'
import { changeReview, inviteReviewer } from './owner.ts'
import { readCorrections } from './state.ts'

const [MAN, NATION] = ['4-7:a-1', '18-24:a-1']
const [ACCEPT, REJECT] = [{ verdict: 'accepted' }, { verdict: 'rejected' }] as const
const TO_NATION = { verdict: 'moved', twi: { start: 14, end: 18 } } as const
const TO_MAN = { verdict: 'moved', twi: { start: 0, end: 7 } } as const

async function disagreement(reversed = false) {
  const setting = await review(4)
  const second = await setting.invite('Second')
  const deliveries = [
    () => setting.send({ [MAN]: ACCEPT, [NATION]: ACCEPT }),
    () => setting.send({ [MAN]: ACCEPT, [NATION]: TO_NATION }, second.id),
  ]
  for (const deliver of reversed ? deliveries.reverse() : deliveries) await deliver()
  const { workspace, dataset } = setting
  return {
    ...setting,
    second,
    overview: async () => (await overviewOf(workspace, dataset))!,
    change: (change: Parameters<typeof changeReview>[2]) => changeReview(workspace, dataset, change),
  }
}

test.each([false, true])(
  'a dispute is shown, and no result depends on who answered last (%s)',
  async (reversed) => {
    const { overview, exported, found } = await disagreement(reversed)
    expect(await overview()).toMatchObject({
      precision: { judged: 2, accepted: 1, split: 1, estimate: { value: 0.75 } },
      agreement: { pairs: 2, same: 1, alpha: expect.closeTo(0) },
      verdicts: { accepted: 1, moved: 0, disputed: 1 },
      reviewers: [
        { precision: { estimate: { value: 1 } }, agreement: { pairs: 2, same: 1 } },
        { precision: { estimate: { value: 0.5 } }, agreement: { pairs: 2, same: 1 } },
      ],
      disputes: [
        {
          key: NATION,
          alternatives: [
            { words: 'no', reviewers: ['Reviewer 1'] },
            { words: 'ɔman', reviewers: ['Second'] },
            { words: null, reviewers: [] },
          ],
        },
      ],
    })
    expect(await found('verdict=disputed')).toEqual([NATION])
    expect((await exported('nllb'))[0].input).toBe('The <Ɔbarima> loves the <no> and Kumasi.')
  },
)

test('the owner settles a dispute, and the terms, the glossary and the training files all follow', async () => {
  const { workspace, dataset, overview, change, exported, found } = await disagreement()
  const term = { hash: dataset.manifest.hash, key: NATION }
  await change({ settle: { ...term, ruling: TO_NATION } })
  expect(await overview()).toMatchObject({
    precision: { estimate: { value: 0.5 } },
    verdicts: { moved: 1, disputed: 0 },
  })
  expect(await found('rendering=ɔman')).toEqual([NATION])
  expect((await exported('nllb'))[0]).toMatchObject({
    input: 'The <Ɔbarima> loves the <ɔman> and Kumasi.',
    target: '<Ɔbarima> no dɔ <ɔman> no ne Kumasi.',
  })
  expect((await exported('nllb', true))[0].input).toContain('<no>')
  expect(await exported('glossary')).toMatchObject([{ english: 'man' }, { english: 'nation', twi: 'ɔman' }])
  const view = { order: 'frequent', find: 'nation', split: 'train' } as const
  const { entries } = await readGlossary(dataset, await readCorrections(workspace, dataset), view)
  expect(entries[0]!.renderings).toEqual([{ text: 'ɔman', count: 1 }])
  expect((await exported('verdicts')).filter(({ phrase }) => phrase === 'nation')).toMatchObject([
    { reviewer: 'Reviewer 1', status: 'overruled' },
    {
      reviewer: 'Second',
      status: 'counted',
      built: 'no',
      judged: 'ɔman',
      twi: 'Ɔbarima no dɔ <ɔman> no ne Kumasi.',
    },
    { reviewer: null, status: 'counted' },
  ])
  await change({ settle: term })
  expect((await overview()).verdicts.disputed).toBe(1)
  await expect(change({ settle: { ...term, hash: 'other', ruling: REJECT } })).rejects.toThrow('rebuilt')
})

test('a reviewer who is left out sways nothing, and can be counted again', async () => {
  const { second, overview, change } = await disagreement()
  await change({ reviewer: { id: second.id, excluded: true } })
  expect(await overview()).toMatchObject({
    precision: { estimate: { value: 1 } },
    disputes: [],
    reviewers: [{ excluded: false }, { excluded: true, precision: { estimate: { value: 0.5 } } }],
  })
  await change({ reviewer: { id: second.id, excluded: false } })
  expect((await overview()).disputes).toHaveLength(1)
})

test('a verdict whose words its own reviewer gives away is withdrawn, and not counted', async () => {
  const { workspace, dataset, send, exported } = await review(4)
  await send({ [MAN]: ACCEPT, [NATION]: TO_MAN })
  expect((await overviewOf(workspace, dataset))!.verdicts).toMatchObject({ accepted: 0, moved: 1 })
  const [man] = (await readCorrections(workspace, dataset)).get('a-1')!.terms
  expect(man).toMatchObject({ bracketed: false, former: { start: 0, end: 7 }, takenBy: 'nation' })
  expect((await exported('verdicts')).map(({ status }) => status)).toEqual(['withdrawn', 'counted'])
})

test('two reviewers who give the same words to two terms are in dispute', async () => {
  const { workspace, dataset, send, invite } = await review(4)
  await send({ [MAN]: ACCEPT })
  await send({ [NATION]: TO_MAN }, (await invite()).id)
  expect((await overviewOf(workspace, dataset))!.disputes).toMatchObject([
    { key: MAN, rivals: ['nation'] },
    { key: NATION, rivals: ['man'] },
  ])
})

test('a review that is started twice has one link', async () => {
  const { workspace, dataset, link } = await review()
  expect(await inviteReviewer(workspace, dataset, { seed: 1, size: 1, first: true })).toEqual(link)
})
