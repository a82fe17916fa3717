import { hash } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Row } from '../base/row.ts'
import { exportResponse } from '../dataset/export.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { readRows } from '../dataset/read.ts'
import { LETTERS } from '../mirror/item.ts'
import { listDatasets } from '../server/datasets.ts'
import { hexapla, startServer } from '../testing/command.ts'
import { scratchFolder } from '../testing/files.ts'
import { listLinks } from '../workspace/links.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { assignmentOf, receiveRatings } from './annotator.ts'
import { ratingsTable } from './export.ts'
import { createDatasetCampaign } from './from-dataset.ts'
import { readResults, realJudgements } from './results.ts'
import { listCampaigns, readItems } from './store.ts'
import { answer } from './testing/campaigns.ts'

const workspace = openWorkspace(scratchFolder())

function imported(rows: object[], folder = join(scratchFolder(), 'dataset')) {
  const file = join(scratchFolder(), 'rows.jsonl')
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'))
  expect(hexapla('import', file, '--out', folder, '--overwrite').status).toBe(0)
  return openDataset(folder)
}

const lowest = (keys: string[]) =>
  keys.toSorted((a, b) => hash('sha256', `42:${a}`).localeCompare(hash('sha256', `42:${b}`)))

const rows = Array.from({ length: 120 }, (_, row) => ({
  id: `r${row}`,
  topic: row < 90 ? 'law' : 'health',
  source: `This is the source sentence of row ${row}.`,
  system_a: `Voici la phrase traduite de la ligne ${row}.`,
  system_b: `Voilà une autre phrase pour la ligne ${row}.`,
}))
const table = await imported(rows)

test('the command prints the sample that a campaign draws', async () => {
  const expected = lowest(rows.map(({ id }) => id)).slice(0, 50)
  expect(hexapla('ratings', 'sample', table.folder).stdout).toBe(`${expected.join('\n')}\n`)
  const items = readItems(workspace, (await createDatasetCampaign(workspace, table)).id)
  expect(items.map(({ id, system }) => `${id} ${system}`)).toEqual(
    expected.flatMap((id) => [`${id} system_a`, `${id} system_b`]),
  )
  expect(hexapla('ratings', 'sample', table.folder, '--view', 'topik=law').stderr).toMatch(
    /"topik" is not one/,
  )
})

test('a campaign draws from a view, or by strata', async () => {
  const draw = async (options: object) =>
    readItems(
      workspace,
      (await createDatasetCampaign(workspace, table, { size: 8, translations: ['system_b'], ...options })).id,
    )
  expect((await draw({ view: 'topic=health' })).map(({ id }) => id)).toEqual(
    lowest(rows.slice(90).map(({ id }) => id)).slice(0, 8),
  )
  expect((await draw({ stratify: 'topic' })).filter(({ stratum }) => stratum === 'law')).toHaveLength(6)
  expect(await createDatasetCampaign(workspace, table, { stratify: 'topic' })).toMatchObject({
    size: 50,
    candidates: 120,
  })
  await expect(draw({ view: 'topik=law' })).rejects.toThrow(/"topik" is not one/)
  await expect(draw({ view: 'topic=none' })).rejects.toThrow(/no rows/)
  await expect(draw({ translations: ['nothing'] })).rejects.toThrow(/no text column "nothing"/)
})

test('a dataset’s line numbers reach the export', async () => {
  const numbered = await imported(rows.map((row, index) => ({ ...row, line: index + 1 })))
  const exported = async (dataset: Dataset) => {
    const { id } = await createDatasetCampaign(workspace, dataset)
    const [item] = readItems(workspace, id)
    const link = listLinks(workspace, 'annotator', id)[0]!.id
    receiveRatings(workspace, link, { answers: [answer(item!.key, { score: 4 })], since: 0 })
    const table = ratingsTable(readResults(workspace, id), 'jsonl')
    return { row: Number(item!.id.slice(1)), json: await exportResponse('a', 'jsonl', table).json() }
  }
  const { row, json } = await exported(numbered)
  expect(json.line).toBe(row + 1)
  expect((await exported(table)).json).not.toHaveProperty('line')
})

test('a rebuild changes nothing in a campaign, and a draw that it overtakes is refused', async () => {
  const before = await imported(rows)
  const { id } = await createDatasetCampaign(workspace, before)
  const link = listLinks(workspace, 'annotator', id)[0]!.id
  const { items } = assignmentOf(workspace, link)
  const campaigns = listCampaigns(workspace)

  await imported(
    rows.map((row) => ({ ...row, system_a: 'Un tout autre texte, pour chaque ligne.' })),
    before.folder,
  )
  await expect(createDatasetCampaign(workspace, before)).rejects.toThrow(/was rebuilt/)
  expect(assignmentOf(workspace, link).items).toEqual(items)
  rmSync(before.folder, { recursive: true })
  await expect(createDatasetCampaign(workspace, before)).rejects.toThrow(/or deleted/)
  expect(listCampaigns(workspace)).toEqual(campaigns)

  receiveRatings(workspace, link, { answers: [answer(items[0]!.key, { score: 4 })], since: 0 })
  expect(realJudgements(readResults(workspace, id))).toMatchObject([{ item: items[0], rating: { score: 4 } }])
})

test('a chain gives one sentence with its neighbours, and the campaign outlives the dataset', async () => {
  const lines = (language: string) => Array.from({ length: 9 }, (_, index) => `${language} ${index + 1}`)
  const en = lines('en').map((line, index) => (index % 2 ? `${line} has five words` : line))
  const chain = (id: string, ar = lines('ar')) => ({
    ...{
      id,
      organization: 'UN',
      year: '2001',
      domain: 'd',
      source_documents: 'A/1',
      word_count_en: 30,
      difficulty: 'easy',
    },
    ...Object.fromEntries(
      ['en', 'fr', 'es', 'zh', 'ru'].map((language) => [language, lines(language).join('\n')]),
    ),
    en: en.join('\n'),
    ar: ar.join('\n'),
  })
  const dataset = await imported([chain('aligned'), chain('ragged', ['ar 1'])])
  const campaign = await createDatasetCampaign(workspace, dataset, {
    source: 'fr',
    translations: ['ar'],
    size: 2,
  })
  rmSync(dataset.folder, { recursive: true })

  const line = Number(lowest([2, 4, 6, 8].map((line) => `aligned:${line}`))[0]!.slice(-1))
  const side = (language: string) => ({
    language,
    before: `${language} ${line - 1}`,
    text: `${language} ${line}`,
    after: `${language} ${line + 1}`,
  })
  expect(readItems(workspace, campaign.id)).toMatchObject([
    { id: 'aligned', stratum: 'easy', source: side('fr'), translation: side('ar') },
  ])
  expect(campaign.notes).toEqual([expect.stringMatching(/left out.*ragged/)])
})

test('a gloss item has no brackets, and a study’s item is its question and options, by item set', async () => {
  const demo = openWorkspace(scratchFolder())
  await (await startServer(demo.root)).stop()
  const datasets = (await listDatasets(demo)) as Dataset[]
  const drawFrom = async (kind: string) => {
    const dataset = datasets.find(({ manifest }) => manifest.kind === kind)!
    const stored = new Map<unknown, Row>()
    for await (const row of readRows(dataset)) stored.set(row.id, row)
    const items = readItems(demo, (await createDatasetCampaign(demo, dataset, { size: 5 })).id)
    expect(items).toHaveLength(5)
    return items.map((item) => ({ ...item, row: stored.get(item.id)! }))
  }

  for (const { source, translation, row } of await drawFrom('gloss')) {
    expect([source.text, translation.text]).toEqual([row.english, row.twi])
    expect(source.text + translation.text).not.toMatch(/[[\]]/)
  }
  for (const { source, translation, stratum, row } of await drawFrom('mirror')) {
    expect([stratum, translation.language]).toEqual([row.item_set, 'en'])
    for (const { text, language } of [source, translation]) {
      const options = (row[`options_${language}`] as string[]).map(
        (option, index) => `${LETTERS[index]}. ${option}`,
      )
      expect(text.split(/\n+/)).toEqual([row[`question_${language}`], ...options])
    }
  }
})
