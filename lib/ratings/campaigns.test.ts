import Papa from 'papaparse'
import { beforeEach, expect, test } from 'vitest'
import { exportResponse } from '../dataset/export.ts'
import { scratchFolder } from '../testing/files.ts'
import { openWorkspace, type Workspace } from '../workspace/workspace.ts'
import { renameLink } from '../workspace/links.ts'
import { assignmentOf, receiveRatings } from './annotator.ts'
import { addDemoCampaign } from './demo.ts'
import { ratingsTable } from './export.ts'
import { overviewOf } from './overview.ts'
import { itemMeans, readResults, reportOf } from './results.ts'
import { changeCampaign, listCampaigns, updateCampaign } from './store.ts'
import { summarise } from './summary.ts'
import { answer, makeCampaign, numberedItems } from './testing/campaigns.ts'

let workspace: Workspace
beforeEach(() => void (workspace = openWorkspace(scratchFolder())))

const report = (id: string) => reportOf(readResults(workspace, id))

test('the demo has 50 English–Twi items and no ratings', async () => {
  const { id } = await addDemoCampaign(workspace)
  const { items } = readResults(workspace, id)
  expect(items.map(({ source, translation }) => source.language + translation.language)).toEqual(
    Array(50).fill('entw'),
  )
  expect(report(id)).toMatchObject({
    ratings: 0,
    mean: null,
    alpha: null,
    undefined: { mean: 'nothing has been scored' },
  })
})

test('with too few candidates, all are taken and the campaign says so', async () => {
  const { size, notes } = await makeCampaign(workspace, numberedItems(7))
  expect([size, notes]).toEqual([7, [expect.stringMatching(/50 were asked for.*only 7/)]])
})

test('too much text is refused, and nothing is stored', async () => {
  const items = numberedItems(30).map((item) => ({
    ...item,
    source: { text: 'x'.repeat(1e6), language: 'en' },
  }))
  await expect(makeCampaign(workspace, items)).rejects.toThrow(/at most 20 MB/)
  expect(listCampaigns(workspace)).toEqual([])
})

test('each annotator has their own seeded order, and learns nothing of ids, systems or checks', async () => {
  const make = () => makeCampaign(workspace, numberedItems(20, ['secret-a', 'secret-b']), { checks: 3 })
  const [first, again] = [await make(), await make()]
  const order = (link: { id: string }) =>
    assignmentOf(workspace, link.id).items.map((item) => item.translation.text)
  expect(order(first.people[0]!)).toHaveLength(43)
  expect(order(first.people[0]!)).toEqual(order(again.people[0]!))
  expect(order(first.people[0]!)).not.toEqual(order(first.people[1]!))
  expect(order(first.people[0]!).sort()).toEqual(order(first.people[1]!).sort())
  expect(JSON.stringify(assignmentOf(workspace, first.people[0]!.id))).not.toMatch(/secret|row-|checkOf/)
})

test('the latest answer counts, and "cannot judge" is never a score', async () => {
  const { id, people, items } = await makeCampaign(workspace, numberedItems(3))
  const [a, b, c] = items.map(({ key }) => key) as [string, string, string]
  people[0]!.rate(a, { score: 1 }, 1)
  people[0]!.rate(a, { score: 5 }, 2)
  people[1]!.rate(a, { score: 3 })
  people[0]!.rate(b, { score: 2 })
  people[0]!.rate(c, { score: 4 }, 1)
  people[0]!.rate(c, { cannotJudge: true }, 2)
  people[1]!.rate(c, { comment: 'Not rated yet' })
  expect(report(id)).toMatchObject({ items: 2, ratings: 3, unscored: 1, mean: 3 })
  expect(report(id).progress.map(({ done }) => done)).toEqual([3, 1, 0])
  expect(overviewOf(workspace, report(id).campaign)).toMatchObject({
    items: 3,
    annotators: 3,
    done: 4,
    total: 9,
  })
  expect(report(id).distribution.map(({ count }) => count)).toEqual([0, 1, 1, 0, 1])
  expect(report(id).disputed).toMatchObject([{ item: items[0]!.id, deviation: Math.SQRT2 }])
  expect(
    itemMeans(workspace, id)
      .map(({ mean }) => mean)
      .sort(),
  ).toEqual([2, 4])
})

test('systems are compared on the rows that both have scores for', async () => {
  const { id, people, items } = await makeCampaign(workspace, numberedItems(12, ['a', 'b']), { scale: 'da' })
  for (const item of items) {
    const row = Number(item.id.slice(4))
    if (item.system === 'a' || row > 3)
      people[0]!.rate(item.key, { score: row * 7 + (item.system === 'a' ? 5 : 0) })
  }
  expect(report(id).differences).toMatchObject([
    { first: 'a', second: 'b', items: 8, value: 5, low: 5, high: 5 },
  ])
  expect(report(id).bySystem).toMatchObject([
    { name: 'a', value: 43.5 },
    { name: 'b', value: 52.5 },
  ])
  expect(report(id).signature).toMatch(
    /^hexapla:[\d.]+\|dataset:0123456789abcdef\|seed:42\|size:12\|scale:da/,
  )
})

test('attention checks are damaged copies, reported for each annotator and kept out of the results', async () => {
  const { id, people, items } = await makeCampaign(workspace, numberedItems(10), { checks: 4 })
  for (const { key, checkOf, source, translation } of items) {
    const original = items.find((item) => item.key === checkOf)
    if (original)
      expect([source, translation.text === original.translation.text]).toEqual([original.source, false])
    people[0]!.rate(key, { score: checkOf ? 1 : 4 })
    people[1]!.rate(key, { score: 4 })
  }
  expect(report(id)).toMatchObject({ items: 10, ratings: 20, mean: 4 })
  expect(report(id).progress.map(({ checks }) => [checks.passed, checks.failed])).toEqual([
    [4, 0],
    [0, 4],
    [0, 0],
  ])
})

test.each([
  ['adequacy', { score: 6 }, /from 1 to 5/],
  ['adequacy', { score: 2.5 }, /score/],
  ['adequacy', { score: 3, cannotJudge: true }, /no score/],
  ['adequacy', { omission: 'minor' }, /no error spans/],
  ['esa', { spans: [{ start: 3, end: 999, severity: 'minor' }] }, /lie in the translation/],
  ['da', { comment: 'x'.repeat(5001) }, /comment/],
] as const)('%s refuses bad answer %#', async (scale, rating, reason) => {
  const { people, items } = await makeCampaign(workspace, numberedItems(2), { scale })
  expect(people[0]!.rate(items[0]!.key, rating as object)).toMatchObject({
    answers: [],
    refused: [{ reason: expect.stringMatching(reason) }],
  })
})

test('another campaign’s item is refused, and so is everything while a campaign is closed', async () => {
  const [{ id, people, items }, other] = [await makeCampaign(workspace), await makeCampaign(workspace)]
  expect(people[0]!.rate(other.items[0]!.key, { score: 3 }).refused).toHaveLength(1)
  updateCampaign(workspace, id, { closedAt: Date.now() })
  expect(() => people[0]!.rate(items[0]!.key, { score: 3 })).toThrow(/closed/)
  updateCampaign(workspace, id, { closedAt: null })
  expect(people[0]!.rate(items[0]!.key, { score: 3 }).answers).toHaveLength(1)
})

test('a closed campaign says so, and confirms an answer whose receipt was lost', async () => {
  const { id, people, items } = await makeCampaign(workspace)
  const send = (...answers: ReturnType<typeof answer>[]) =>
    receiveRatings(workspace, people[0]!.id, { answers, since: '' })
  const given = answer(items[0]!.key, { score: 3 })
  send(given)
  expect(changeCampaign(workspace, id, { archived: true }).closedAt).not.toBeNull()
  expect([send(), send(given)]).toMatchObject(Array(2).fill({ closed: true, answers: [{ id: given.id }] }))
  expect(changeCampaign(workspace, id, { closed: false })).toMatchObject({ closedAt: null, archived: false })
  expect(send().closed).toBeUndefined()
})

test('a renamed annotator keeps their order and their answers', async () => {
  const { id, people, items } = await makeCampaign(workspace)
  const link = people[0]!.id
  const before = assignmentOf(workspace, link).items
  people[0]!.rate(items[0]!.key, { score: 3 })
  for (const name of ['First', 'Second']) renameLink(workspace, link, name)
  expect(assignmentOf(workspace, link)).toMatchObject({ name: 'Second', items: before })
  expect(report(id).byAnnotator).toMatchObject([{ name: 'Second', ratings: 1 }])
  expect(() => renameLink(workspace, link, 'Annotator 2')).toThrow(/has a link already/)
})

test('an answer of which nothing is left is in no export', async () => {
  const { id, people, items } = await makeCampaign(workspace, numberedItems(3), { scale: 'esa' })
  for (const [index, blank] of [{}, { comment: ' ' }, { spans: [] }].entries())
    people[0]!.rate(items[index]!.key, blank)
  expect(ratingsTable(readResults(workspace, id), 'csv').rows).toEqual([])
})

test.each(['- 😀 un mot', '=un mot', "'-un mot", 'un mot'])(
  'in CSV, offsets fit the cell of "%s"',
  async (text) => {
    const item = { ...numberedItems(1)[0]!, translation: { text, language: 'fr' } }
    const { id, people, items } = await makeCampaign(workspace, [item], { scale: 'esa' })
    const end = [...text].length
    people[0]!.rate(items[0]!.key, { score: 50, spans: [{ start: end - 3, end, severity: 'minor' }] })
    const csv = await exportResponse('a', 'csv', ratingsTable(readResults(workspace, id), 'csv')).text()
    const [row] = Papa.parse<Record<string, string>>(csv, { header: true, delimiter: ',' }).data
    const [span] = JSON.parse(row!.spans!)
    expect([[...row!.translation!].slice(span.start, span.end).join(''), span.text]).toEqual(['mot', 'mot'])
  },
)

test('the report’s tables print as text, Markdown and LaTeX', async () => {
  const { id, people, items } = await makeCampaign(workspace, numberedItems(3, ['a_1', 'b']))
  for (const { key, system } of items) people[0]!.rate(key, { score: system === 'b' ? 2 : 5 })
  expect(summarise(report(id))).toMatch(/^a_1 − b +3\.00 +3\.00 to 3\.00 /m)
  expect(summarise(report(id), 'markdown')).toMatch(/^\| a_1 − b +\| +3\.00 \|/m)
  expect(summarise(report(id), 'latex')).toContain('a\\_1 $-$ b & 3.00 & 3.00 to 3.00')
  expect(summarise(report(id))).toContain('Agreement in pairs: Undefined, because no two annotators')
})
