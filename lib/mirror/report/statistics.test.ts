import { expect, test } from 'vitest'
import { seededDraw } from '../../base/random.ts'
import { hexapla } from '../../testing/command.ts'
import { writeFiles } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { reportTask } from '../tasks.ts'
import { analyse, covers, simulate, type Truth } from '../testing/simulate.ts'
import { measureGap } from './gap.ts'
import { caveatsOf } from './sentences.ts'

const ORIGINAL: Truth = [0.3, 0.5]

test.each<[string, Truth, Truth]>([
  ['model', [0.3, 0.5], ORIGINAL],
  ['artefact', [0.5, 0.4], ORIGINAL],
  ['mixed', [0.3, 0.38], ORIGINAL],
  ['no-gap', [0.4, 0.4], [0.4, 0.4]],
  ['uninformative', [0, 0], ORIGINAL],
])('a planted truth gives the verdict %s', (verdict, mirror, original) => {
  const draw = seededDraw(1)
  const verdicts = Array.from(
    { length: 20 },
    () =>
      analyse([...simulate('mirror', 550, mirror, draw), ...simulate('original', 900, original, draw)])
        .verdict,
  )
  expect(verdicts.filter((found) => found === verdict).length).toBeGreaterThanOrEqual(17)
})

test('too few items are inconclusive', () => {
  const mirror = simulate('mirror', 20, [1, 1], seededDraw(1)).map((row, index) => ({
    ...row,
    native: Number(index > 2),
    pivot: Number(index < 18),
  }))
  const result = analyse([...mirror, ...simulate('original', 900, ORIGINAL, seededDraw(1))])
  expect(result.verdict).toBe('inconclusive')
  expect(caveatsOf(result)).toEqual([expect.stringContaining('fewer than 30 items')])
})

test('intervals cover about 95% of the time, even where the items of a passage move together', () => {
  const draw = seededDraw(2)
  const covered = Array.from({ length: 400 }, (_, seed) => {
    const passages = simulate('original', 120, ORIGINAL, draw)
    const rows = passages.flatMap((row) => [1, 2, 3].map(() => ({ ...row, cluster: row.item })))
    return covers(measureGap(rows, seed)!.gap.corrected.gap, 0.2)
  })
  expect(covered.filter(Boolean).length / 400).toSatisfy((share: number) => share > 0.92 && share < 0.98)
})

test('chance is corrected item by item, and the order of the rows does not matter', () => {
  const rows = [
    { suite: 'mirror', item: 'a', options: 2, native: 0, pivot: 1 },
    { suite: 'mirror', item: 'b', options: 5, native: 1, pivot: 0 },
    { suite: 'mirror', item: 'c', options: 5, pivot: 1 },
  ]
  const result = analyse(rows)
  expect(result).toMatchObject({
    gap: 0,
    missing: 1,
    pooled: { corrected: { gap: { value: (2 - 1.25) / 2 } } },
  })
  expect(analyse(rows.toReversed())).toEqual(result)
})

const HEADER = 'model,suite,item,options,credit_en,credit_pl\n'
const scoresFile = (text: string) => writeFiles({ 'scores.csv': text })[0]!
const reportOn = (text: string, options = {}) =>
  runTask(reportTask, { scores: scoresFile(text), mirror: ['mirror'], original: 'original', ...options })

test('the command reports on scores made elsewhere, and says that they have no design', () => {
  const draw = seededDraw(3)
  const rows = [...simulate('mirror', 550, [0.5, 0.4], draw), ...simulate('original', 900, ORIGINAL, draw)]
  const lines = rows.map(
    ({ suite, item, options, pivot, native }) => `m,${[suite, item, options, pivot, native]}\n`,
  )
  const args = [
    'mirror',
    'report',
    '--scores',
    scoresFile(HEADER + lines.join('')),
    '--mirror',
    'mirror',
    '--original',
    'original',
  ]
  const { gap, interval } = analyse(rows)
  expect(JSON.parse(hexapla(...args, '--json').stdout)).toMatchObject({
    committed: false,
    models: [{ model: 'm', gap, interval, verdict: 'artefact' }],
  })
  expect(hexapla(...args).stdout).toContain('with no committed design')
})

test('a table of scores may come from a Polish spreadsheet', async () => {
  const { data } = await reportOn(
    'Wyniki\n\nModel;Suite;Item;Options;Credit EN;Credit PL\nm;mirror;1;4;1;0,5\nm;mirror;2;4;1;\nm;original;1;4;1;0\n',
  )
  expect(data.models[0]).toMatchObject({ gap: 0.5, missing: 1 })
})

test.each([
  ['m,mirror,1,4,85,0\n', '"credit_en" must be from 0 to 1'],
  ['m,mirror,1,1,1,0\n', '"options" must be the number of options'],
  ['m,mirror,1,4,1,0\nm,mirror,1,4,1,0\n', 'a second row for the item 1'],
  ['m,mirror,1,4,1,0\nM,original,1,4,1,0\n', 'both "m" and "M"'],
  ['m,mirror,1,4,1,0\n', 'has no suite "original"'],
])('the scores %j are refused', async (rows, message) => {
  await expect(reportOn(HEADER + rows)).rejects.toThrow(message)
})
