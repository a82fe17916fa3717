import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../testing/files.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { assignmentOf } from './annotator.ts'
import type { MqmError } from './campaign.ts'
import { exportRatings } from './commands.ts'
import { ratingsTable } from './export.ts'
import { type FileOptions, reportOfFile } from './from-file.ts'
import { editRate } from './questions/edit.ts'
import { readResults, reportOf } from './results.ts'
import { setLeftOut } from './shares.ts'
import { documentItems, makeCampaign, numberedItems } from './testing/campaigns.ts'
import { errorsOf } from './views.ts'

const workspace = openWorkspace(scratchFolder())
const report = (id: string) => reportOf(readResults(workspace, id))

async function exported(campaign: string, format: string) {
  const out = join(scratchFolder(), `ratings.${format}`)
  await exportRatings({ campaign, out, overwrite: false }, workspace)
  return out
}

function reportOfLines(lines: string[], options?: FileOptions) {
  const path = join(scratchFolder(), 'ratings.csv')
  writeFileSync(path, lines.join('\n'))
  return reportOfFile(path, options)
}

const error = (category: string, severity: MqmError['severity'], start = 0, end = 2): MqmError => ({
  side: category.endsWith('Omission') ? 'source' : 'translation',
  ...{ category, severity, start, end },
})

test('MQM ranks by penalty on documents, breaks it down, and is read back from every export', async () => {
  const { id, people, items } = await makeCampaign(workspace, documentItems(20, 2, ['bad', 'good']), {
    scale: 'mqm',
  })
  const errors = [
    error('Accuracy/Omission', 'major', 0, 6),
    error('Fluency/Grammar', 'minor', 0, 13),
    error('Fluency/Punctuation', 'minor', 3, 13),
    error('Style/Awkward', 'neutral'),
    error('Non-translation', 'major'),
  ]
  for (const { key, system } of items)
    people[0]!.rate(key, { done: true, errors: system === 'bad' ? errors : [] })
  people[1]!.rate(items[0]!.key, { errors })
  people[2]!.rate(items[0]!.key, { done: true })
  setLeftOut(workspace, id, people[2]!.id, true)
  const { ranking, categories, rankingDetails, ratings } = report(id)
  expect([ratings, rankingDetails[0]!.units]).toEqual([80, { kind: 'documents', documents: 20, count: 20 }])
  expect(ranking).toMatchObject([
    { system: 'good', mean: 0, ranks: [1, 1], cluster: 1 },
    { system: 'bad', mean: expect.closeTo(31.1), ranks: [2, 2], cluster: 2 },
  ])
  expect(categories!.map(({ penalty }) => +penalty.toFixed(6))).toEqual([5, 1, 0.1, 25, 0])
  expect(errorsOf(workspace, id, { category: 'Fluency/Grammar', system: 'bad', page: 1 }).errors).toBe(40)
  for (const format of ['csv', 'jsonl', 'parquet', 'tsv'])
    expect(await reportOfFile(await exported(id, format))).toMatchObject({ ranking, categories, ratings })
  expect(readFileSync(await exported(id, 'tsv'), 'utf8')).toContain(
    'bad\tdoc-0\t1\t1\tAnnotator 1\t<v>Source</v> 0 says a few words.\tLa traduction 0 dit mot0 et mot0 ici0.\tAccuracy/Omission\tMajor\t\n',
  )
})

test.each([
  [{ errors: [error('Unknown', 'minor')] }, /not a category/],
  [{ errors: [{ ...error('Accuracy/Omission', 'minor'), side: 'translation' }] }, /marked in the source/],
  [{ errors: [error('Other', 'minor', 0, 999)] }, /must lie in the translation/],
  [{ score: 3 }, /takes no score/],
  [{ done: true, cannotJudge: true }, /cannot be judged/],
])('MQM refuses bad answer %#', async (rating, reason) => {
  const { people, items } = await makeCampaign(workspace, numberedItems(1), { scale: 'mqm' })
  expect(people[0]!.rate(items[0]!.key, rating as object).refused[0]!.reason).toMatch(reason)
})

test('a post-edit is scored by its edits, and exported with its line, document and time', async () => {
  expect([editRate('a b c d', 'a x c d e'), editRate('a b', ''), editRate('', '')]).toEqual([40, 100, 0])
  const { id, people, items } = await makeCampaign(workspace, documentItems(1, 1), { scale: 'post-edit' })
  const edit = items[0]!.translation.text.replace('La', 'Une')
  people[0]!.rate(items[0]!.key, { done: true, edit, milliseconds: 1500 })
  people[1]!.rate(items[0]!.key, { done: true })
  expect(ratingsTable(readResults(workspace, id), 'jsonl').rows).toMatchObject([
    { post_edit: edit, score: 100 / 9, line: 1, document: 'doc-0', seconds: 1.5 },
    { post_edit: items[0]!.translation.text, score: 0 },
  ])
})

test('fluency sends no source', async () => {
  const { people } = await makeCampaign(workspace, numberedItems(3), { scale: 'fluency' })
  expect(JSON.stringify(assignmentOf(workspace, people[0]!.id).items)).not.toContain('Source')
})

test('the owner’s choices get shares and nominal alpha, and no mean', async () => {
  const settings = {
    scale: 'choices' as const,
    question: 'Which tone?',
    choices: ['Formal: as in law', 'Casual', 'Mixed'],
  }
  const { id, people, items } = await makeCampaign(workspace, numberedItems(4), settings)
  for (const [person, scores] of [
    [1, 1, 2, 3],
    [1, 1, 2, 1],
  ].entries())
    scores.forEach((score, index) => people[person]!.rate(items[index]!.key, { score }))
  // Two of the pairs within items are unlike, and 34 of the 56 among all eight answers.
  const expected = { level: 'nominal', mean: null, alpha: expect.closeTo(1 - 2 / (34 / 7)), ranking: [] }
  expect(report(id)).toMatchObject({
    ...expected,
    choices: [{ choice: 'Formal', share: 5 / 8 }, { share: 1 / 4 }, { share: 1 / 8 }],
  })
  expect(await reportOfFile(await exported(id, 'csv'))).toMatchObject(expected)
  expect(people[0]!.rate(items[0]!.key, { score: 4 }).refused).toHaveLength(1)
  await expect(makeCampaign(workspace, undefined, { scale: 'points' })).rejects.toThrow(/needs its wording/)
})

test('Appraise’s file counts each annotator’s latest real answer, and ranks each language pair', async () => {
  const row = (system: string, to: string, score: number, end = 1, type = 'TGT', document = 'doc') =>
    `one,${system},7,${type},eng,${to},${score},${document},False,"[{""a"":1,""b"":2}]",0.5,${end}`
  const { ranking, notes } = await reportOfLines([
    ...[
      row('a', 'ces', 90, 9),
      row('a', 'ces', 10),
      row('b', 'ces', 50),
      row('a', 'hin', 20),
      row('b', 'hin', 30),
    ],
    ...[
      row('b', 'ces', 0, 9, 'BAD'),
      row('b', 'ces', 0, 9, 'TGT', 'doc#dup'),
      row('ende-tutorial1', 'ces', 0),
    ],
  ])
  expect(ranking.map(({ pair, system, mean }) => `${pair} ${system} ${mean}`)).toEqual([
    'eng-ces a 90',
    'eng-ces b 50',
    'eng-hin b 30',
    'eng-hin a 20',
  ])
  expect(notes.join()).toMatch(/4 rows count.*1 replaced.*1 not of type TGT.*1 of documents.*1 of tutorials/)
})

test('another table’s columns are mapped by options, and its scores can be labels or faults', async () => {
  const columns = { itemColumn: 'seg', annotatorColumn: 'who', systemColumn: 'model' }
  const lines = ['seg,who,model,faults,verdict', '1,x,a,3,good', '1,x,b,1,bad', '1,y,a,3,Good', '1,y,b,1,bad']
  const { ranking } = await reportOfLines(lines, { ...columns, scoreColumn: 'faults', lowerIsBetter: true })
  expect(ranking.map(({ system }) => system)).toEqual(['b', 'a'])
  expect(await reportOfLines(lines, { ...columns, scoreColumn: 'verdict', level: 'nominal' })).toMatchObject({
    alpha: 1,
  })
  await expect(
    reportOfLines(lines, { ...columns, scoreColumn: 'faults', documentColumn: 'doc' }),
  ).rejects.toThrow(/no column "doc"/)
})
