import fc from 'fast-check'
import { beforeEach, expect, test, vi } from 'vitest'
import { groupBy, sum } from '../base/collections.ts'
import { scratchFolder } from '../testing/files.ts'
import { listLinks } from '../workspace/links.ts'
import { openWorkspace, type Workspace } from '../workspace/workspace.ts'
import { assignmentOf, receiveRatings } from './annotator.ts'
import { planOf } from './campaign-commands.ts'
import { linesToRate } from './chain-sentence.ts'
import { earnedCode, invitationOf, join, MAX_JOINS_A_MINUTE, openLinkOf, setCrowdClosed } from './crowd.ts'
import { drawPassages } from './passages.ts'
import { planWork } from './plan.ts'
import { readResults, reportOf } from './results.ts'
import { handOver, setLeftOut } from './shares.ts'
import { answer, documentItems, makeCampaign, numberedItems } from './testing/campaigns.ts'

let workspace: Workspace
beforeEach(() => void (workspace = openWorkspace(scratchFolder())))

const report = (id: string) => reportOf(readResults(workspace, id))
const itemsOf = (link: { id: string }) => assignmentOf(workspace, link.id).items

test('each unit goes to K people, loads are even, and shared work links everyone', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 30, maxLength: 90 })
  fc.assert(
    fc.property(
      weights,
      fc.integer({ min: 4, max: 15 }),
      fc.integer({ min: 2, max: 4 }),
      (sizes, people, copies) => {
        const shares = planWork(sizes, people, copies, 1)
        for (const unit of sizes.keys())
          expect(shares.filter((share) => share.includes(unit))).toHaveLength(copies)
        const loads = shares.map((share) => sum(share, (unit) => sizes[unit]!))
        expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(...sizes))
        const linked = new Set([shares[0]!])
        for (const one of linked)
          for (const other of shares) if (other.some((unit) => one.includes(unit))) linked.add(other)
        expect(linked.size).toBe(people)
      },
    ),
    { seed: 1, numRuns: 60 },
  )
})

test('whoever has a row has all its systems and their own checks, by a seeded plan', async () => {
  const make = (seed: number) =>
    makeCampaign(workspace, numberedItems(30, ['a', 'b', 'c']), {
      annotators: 6,
      perItem: 2,
      checks: 2,
      seed,
    })
  const campaign = await make(1)
  const plan = planOf(workspace, campaign)
  expect(
    new Set(Array.from(groupBy(plan, (p) => p.annotator + p.item).values(), (own) => own.length)),
  ).toEqual(new Set([3]))
  expect(Array.from(groupBy(plan, (p) => p.annotator).values(), (own) => own.length)).toEqual(
    Array(6).fill(30),
  )
  for (const person of campaign.people) expect(itemsOf(person).length).toBeGreaterThanOrEqual(32)
  expect(planOf(workspace, await make(1))).toEqual(plan)
  expect(planOf(workspace, await make(2))).not.toEqual(plan)
  await expect(makeCampaign(workspace, undefined, { perItem: 4 })).rejects.toThrow(
    /4 annotators when there are 3/,
  )
})

test('unfinished work is handed over whole, and an answer that waited offline is still taken', async () => {
  const campaign = await makeCampaign(workspace, numberedItems(12, ['a', 'b']), { annotators: 4, perItem: 2 })
  const [giver] = campaign.people
  const own = campaign.items.filter(({ key }) => itemsOf(giver!).some((item) => item.key === key))
  for (const { key } of own.slice(0, 3)) giver!.rate(key, { score: 3 })
  expect(handOver(workspace, campaign.id, giver!.id)).toEqual({ moved: 10, kept: 0 })
  expect(report(campaign.id).progress[0]).toMatchObject({ done: 2, total: 2 })
  const plan = planOf(workspace, campaign)
  expect(new Set(plan.map((planned) => JSON.stringify(planned))).size).toBe(48)
  expect(giver!.rate(own[5]!.key, { score: 2 }).refused).toEqual([])
  expect(report(campaign.id).ratings).toBe(4)
  expect(() => handOver(workspace, campaign.id, giver!.id)).toThrow(/nothing left/)
})

test('a long document gives one run of up to 10 rows, and a second only after every document has given one', () => {
  const rows = [23, 4, 1].flatMap((length, document) =>
    Array.from({ length }, (_, row) => ({ id: `${document}.${row}`, document: `d${document}` })),
  )
  const drawn = (size: number) => drawPassages(rows, { size, seed: 42 })
  expect(
    drawn(3)
      .map(([first]) => first!.document)
      .sort(),
  ).toEqual(['d0', 'd1', 'd2'])
  expect(
    drawn(9)
      .map(({ length }) => length)
      .sort(),
  ).toEqual([1, 4, 7, 8, 8])
  for (const run of drawn(9)) expect(run).toEqual(rows.slice(rows.indexOf(run[0]!)).slice(0, run.length))
})

test('a chain’s run stays within one of its documents', () => {
  const text = Array.from({ length: 30 }, (_, line) => `This is line number ${line + 1}.`).join('\n')
  const contents = { documents: ['a', 'b', 'c'], first_lines: [1, 4, 28] }
  for (let seed = 0; seed < 20; seed++) {
    const run = linesToRate('chain', text, contents, { seed, documents: true }).map(({ fields }) => fields)
    expect(run.map(({ line }) => (line! < 4 ? 'a' : line! < 28 ? 'b' : 'c'))).toEqual(
      run.map(({ document }) => document),
    )
    expect([3, 8]).toContain(run.length)
  }
})

test.each([false, true])(
  'documents come in order and tell no system, side by side: %s',
  async (sideBySide) => {
    const settings = { documents: true, sideBySide, size: 4, checks: 1 }
    const { people, items, passages } = await makeCampaign(
      workspace,
      documentItems(6, 3, ['secret-a', 'secret-b']),
      settings,
    )
    const stored = new Map(items.map((item) => [item.key, item]))
    const shown = itemsOf(people[0]!)
    expect([passages, shown.length]).toEqual([4, 25])
    expect(JSON.stringify(shown)).not.toMatch(/secret|checkOf|doc-/)
    for (const page of groupBy(
      shown.filter(({ key }) => !stored.get(key)!.checkOf),
      ({ place }) => place!.page,
    ).values()) {
      const own = page.map(({ key }) => stored.get(key)!)
      expect(own.map(({ line }) => (line! - 1) % 3)).toEqual(sideBySide ? [0, 0, 1, 1, 2, 2] : [0, 1, 2])
      expect(own.map(({ system }) => system)).toEqual(
        own.map((_, index) => own[sideBySide ? index % 2 : 0]!.system),
      )
    }
    await expect(makeCampaign(workspace, numberedItems(3), { documents: true })).rejects.toThrow(/name none/)
  },
)

test('the owner sees pace and agreement, and an annotator who is left out is named and not counted', async () => {
  const { id, people, items } = await makeCampaign(workspace, numberedItems(10))
  for (const [index, { key }] of items.entries()) {
    for (const { rate } of people.slice(0, 2)) rate(key, { score: 1 + (index % 5), milliseconds: 8000 })
    people[2]!.rate(key, { score: 5 - (index % 5), milliseconds: 500 })
  }
  setLeftOut(workspace, id, people[2]!.id, true)
  expect(report(id)).toMatchObject({ ratings: 20, alpha: 1, leftOut: ['Annotator 3'] })
  expect(report(id).progress.map(({ seconds, agreement }) => [seconds, agreement])).toEqual([
    [8, 1],
    [8, 1],
    [0.5, -1],
  ])
  setLeftOut(workspace, id, people[2]!.id, false)
  expect(report(id)).toMatchObject({ ratings: 30, leftOut: [] })
})

test('the open link gives one place a visitor up to its cap, with practice first and a code last', async () => {
  const practice = [{ source: 'Yes', translation: 'Non', expected: '1-2', feedback: 'It says the opposite.' }]
  const { id } = await makeCampaign(workspace, numberedItems(4), {
    annotators: 0,
    crowd: 2,
    perItem: 1,
    practice,
  })
  const open = openLinkOf(workspace, id)!.id
  expect(invitationOf(workspace, open).work).toEqual({ items: 3, minutes: 1 })
  expect(join(workspace, open, 'one')).toBe(join(workspace, open, 'one'))
  setCrowdClosed(workspace, id, true)
  expect(() => join(workspace, open, 'two')).toThrow(/no more people/)
  setCrowdClosed(workspace, id, false)
  expect(join(workspace, open, 'two')).not.toBe(join(workspace, open, 'one'))
  expect(() => join(workspace, open, 'three')).toThrow(/places have been taken/)

  const [first, second] = listLinks(workspace, 'annotator', id)
  expect(itemsOf(first!).map((item) => item.practice?.expected)).toEqual([[1, 2], undefined, undefined])
  for (const { key } of itemsOf(first!)) {
    expect(() => earnedCode(workspace, first!.id)).toThrow(/once every item is rated/)
    receiveRatings(workspace, first!.id, { answers: [answer(key, { score: 2 })], since: '' })
  }
  expect(earnedCode(workspace, first!.id)).toMatch(/^[\dA-F]{8}$/)
  expect(report(id).ratings).toBe(2)
  handOver(workspace, id, second!.id, 'visitor')
  expect(join(workspace, open, 'three')).toMatch(/^\/rate\//)
})

test('the open link is limited in rate', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { id } = await makeCampaign(workspace, numberedItems(1), { crowd: 100 })
  const open = openLinkOf(workspace, id)!.id
  for (let visitor = 0; visitor < MAX_JOINS_A_MINUTE; visitor++) join(workspace, open, `${visitor}`)
  expect(() => join(workspace, open, 'late')).toThrow(/in a minute/)
  vi.advanceTimersByTime(61_000)
  expect(join(workspace, open, 'late')).toMatch(/^\/rate\//)
  vi.useRealTimers()
})
