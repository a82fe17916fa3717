import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../testing/files.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { exportRatings } from './commands.ts'
import { reportOfFile } from './from-file.ts'
import { readResults, reportOf } from './results.ts'
import { makeCampaign, numberedItems } from './testing/campaigns.ts'

const workspace = openWorkspace(scratchFolder())

async function exported(campaign: string, format: string) {
  const out = join(scratchFolder(), `ratings.${format}`)
  await exportRatings({ campaign, out, overwrite: false }, workspace)
  return out
}

function reportOfText(text: string) {
  const path = join(scratchFolder(), 'ratings.csv')
  writeFileSync(path, text)
  return reportOfFile(path)
}

test.each(['csv', 'jsonl', 'parquet'])('an export as %s gives the campaign’s own report', async (format) => {
  const { id, people, items } = await makeCampaign(workspace, numberedItems(9, ['a', 'b']), {
    checks: 2,
    seed: 7,
  })
  for (const [index, { key }] of items.entries()) {
    for (const [person, { rate }] of people.entries()) {
      rate(
        key,
        index === person
          ? { cannotJudge: true }
          : { score: 1 + ((index * (person + 1)) % 5), comment: 'a,"b"\nc' },
      )
    }
  }
  const { campaign, progress, ...report } = reportOf(readResults(workspace, id))
  expect(report.ratings).toBe(51)
  expect(await reportOfFile(await exported(id, format))).toEqual({ ...report, notes: [] })
})

test('formulas stay text in CSV, and spans are code points with their text', async () => {
  const translation = { text: '😀 مرحبا بالعالم', language: 'ar' }
  const { id, people, items } = await makeCampaign(workspace, [{ ...numberedItems(1)[0]!, translation }], {
    scale: 'esa',
  })
  const comments = ['=1+1', '@SUM(A1)', '-2;=3\0']
  const spans = [{ start: 2, end: 7, severity: 'major' as const }]
  people.forEach(({ rate }, index) => rate(items[0]!.key, { score: 40, comment: comments[index], spans }))

  const csv = readFileSync(await exported(id, 'csv'), 'utf8')
  expect(csv.startsWith('\uFEFFitem,')).toBe(true)
  for (const comment of comments) expect(csv).toContain(`'${comment}`)
  const rows = readFileSync(await exported(id, 'jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(rows.map(({ comment }) => comment)).toEqual(comments)
  expect(rows[0].spans).toEqual([{ ...spans[0], text: 'مرحبا' }])
})

test('a table as people type it gives the same result as a clean one', async () => {
  const clean = await reportOfText('item,annotator,score\n1,a,3.5\n1,b,4\n2,a,1\n2,b,2\n')
  const typed = await reportOfText(
    'Our ratings\n\nItem;Annotator;SCORE\r\n1; a;3,5\r\n\r\n1 ;b;4\r\n2;a;1\r\n2;b; 2\r\n3;a;N/A\r\n',
  )
  expect(clean).toMatchObject({ items: 2, ratings: 4, mean: 2.625, level: 'interval' })
  expect(typed).toMatchObject({ items: 2, ratings: 4, mean: clean.mean, alpha: clean.alpha, unscored: 1 })
})

test('a name typed in several ways is one name, and ids that one annotator tells apart stay apart', async () => {
  const report = await reportOfText(
    'item,system,annotator,score\nq,Base,José,1\nQ,base.,JOSE\u0301,２\nq,Base,Ama,1\nQ,Base,Ama,3\n',
  )
  expect(report).toMatchObject({ items: 2, annotators: 2, mean: 1.75, bySystem: [{ name: 'Base' }] })
  expect(report.notes).toEqual([expect.stringContaining('"base." as "Base"')])
})

test.each([
  ['item,annotator,score\nq1,a,3\nQ1,b,4\n', /the items "q1" and "Q1"/],
  ['item,rater,score\n1,a,3\n', /no column "annotator"/],
  ['item,annotator,score\n1,a,3\n1,b,good\n', /line 3: the score "good"/],
  ['item,annotator,score\n1,a,"1,234"\n', /line 2: the score "1,234"/],
  ['item,annotator,score\n1,a,3\n1,a,4\n', /line 3: a has scored item 1 already, on line 2/],
  ['item,annotator,score\n1,a,3\n,b,4\n', /line 3: the item is empty/],
])('a bad table is refused with its cause: %#', async (text, cause) => {
  await expect(reportOfText(text)).rejects.toThrow(cause)
})
