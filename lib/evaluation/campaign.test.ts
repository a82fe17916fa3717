import { expect, test } from 'vitest'
import { openDataset } from '../dataset/open.ts'
import { readItems } from '../ratings/store.ts'
import * as reports from '../registry/evaluation-reports.ts'
import { evaluateTask } from '../registry/evaluation.ts'
import { runTask } from '../workspace/task.ts'
import { comparisonOptions } from './options.ts'
import { smallChains, smallGloss } from './testing/datasets.ts'
import { writeSystem } from './testing/systems.ts'

type Fixture = Awaited<ReturnType<typeof smallChains>>

async function campaignOver({ folder, workspace, context }: Fixture, outputs: string[], target: string) {
  await runTask(evaluateTask, { dataset: folder, outputs, target }, context)
  const options = comparisonOptions.parse({ target })
  const campaign = await reports.campaign(workspace, await openDataset(folder), options)
  return { campaign, items: readItems(workspace, campaign.id) }
}

test('every system is rated on the same sentence of each aligned chain, by tier', async () => {
  const chains = await smallChains()
  const { rows, scratch } = chains
  const broken = rows.find(({ difficulty }) => difficulty === 'hard')!
  const outputs = [
    writeSystem(scratch, 'same', rows, (row) => row.fr),
    writeSystem(scratch, 'loud', rows, (row) => (row === broken ? 'Une ligne.' : row.fr!.toUpperCase())),
    writeSystem(scratch, 'chatty', rows, (row) => `Voici :\n${row.fr}`),
  ]
  const { campaign, items } = await campaignOver(chains, outputs, 'fr')
  expect(campaign).toMatchObject({ scale: 'adequacy', stratify: 'difficulty' })
  expect(campaign.notes.join(' ')).toMatch(/Not rated.*chatty.*1 chain could not be drawn/)
  expect(items).toHaveLength(2 * campaign.size)
  expect(new Set(items.map(({ stratum }) => stratum))).toEqual(new Set(['easy', 'hard']))
  expect(items.map(({ id }) => id)).not.toContain(broken.id)
  for (const { id, system, source, translation } of items) {
    const row = rows.find((candidate) => candidate.id === id)!
    const french = row.fr!.split('\n')[row.en!.split('\n').indexOf(source.text)]!
    expect(translation.text).toBe(system === 'loud' ? french.toUpperCase() : french)
  }
})

test('chunks are rated without the brackets that would give a system away', async () => {
  const gloss = await smallGloss()
  const file = writeSystem(gloss.scratch, 'model', gloss.rows, (row) =>
    row.document === 'a' ? '<Ɔbarima> no' : undefined,
  )
  const { items } = await campaignOver(gloss, [file], 'twi')
  expect(items).toMatchObject([
    { source: { text: 'The man loves the nation.' }, translation: { text: 'Ɔbarima no' } },
  ])
})
