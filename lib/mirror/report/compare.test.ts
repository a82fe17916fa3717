import { expect, test } from 'vitest'
import { seededDraw } from '../../base/random.ts'
import { writeFiles } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { reportTask } from '../tasks.ts'
import { covers, simulate } from '../testing/simulate.ts'
import { compareModels } from './compare.ts'
import { measureGap } from './gap.ts'

function reportOn(rows: string, options = {}) {
  const [scores] = writeFiles({ 'scores.csv': `model,suite,item,options,credit_en,credit_pl\n${rows}` })
  return runTask(reportTask, { scores, mirror: ['a', 'b'], original: 'o', ...options })
}

test('each two models are compared on each suite and on the pool, by the items that both have', async () => {
  const rows = (model: string, pl: string[]) =>
    ['a,1', 'a,2', 'b,1', 'o,1'].map((item, index) => `${model},${item},4,1,${pl[index]}\n`).join('')
  const { data, summary } = await reportOn(
    rows('base', ['0', '0', '0', '0']) + rows('arm', ['1', '0', '1', '0']) + rows('part', ['1', '', '0', '']),
  )
  expect(
    data.comparisons.map(({ first, second, suite, items, value }) => [first, second, suite, items, value]),
  ).toEqual([
    ['base', 'arm', 'a', 2, 0.5],
    ['base', 'arm', 'b', 1, 1],
    ['base', 'arm', 'All mirror items', 3, expect.closeTo(2 / 3)],
    ['base', 'arm', 'o', 1, 0],
    ['base', 'part', 'a', 1, 1],
    ['base', 'part', 'b', 1, 0],
    ['base', 'part', 'All mirror items', 2, 0.5],
    ['arm', 'part', 'a', 1, 0],
    ['arm', 'part', 'b', 1, -1],
    ['arm', 'part', 'All mirror items', 2, -0.5],
  ])
  expect(summary.match(/^## .*/gm)!.slice(0, 3)).toEqual([
    '## All models',
    '## Differences between the models’ gaps',
    '## base',
  ])
})

test('scores from elsewhere with much of a suite missing get a verdict only once that is accepted', async () => {
  const rows = 'm,a,1,4,1,1\nm,a,2,4,1,1\nm,b,1,4,1,1\nm,o,1,4,1,1\nm,o,2,4,,\n'
  expect((await reportOn(rows)).data.models[0]).toMatchObject({ verdict: null, unfinished: true })
  const { data, summary } = await reportOn(rows, { acceptMissing: 'Too long' })
  expect([data.models[0]!.verdict, summary]).toEqual([
    'no-gap',
    expect.stringContaining('accepted: Too long'),
  ])
})

test('the paired interval covers about 95% of the time, by passage too, and is narrower than either gap’s', () => {
  const draw = seededDraw(5)
  const runs = Array.from({ length: 300 }, (_, seed) => {
    const passages = simulate('s', 200, [0.3, 0.5], draw)
    // The arm gains a tenth of what the base gets wrong in Polish, and loses a twentieth of what it gets right.
    const changed = passages.map((row) => ({
      ...row,
      native: Number(row.native ? draw(20) > 0 : draw(10) === 0),
    }))
    const [base, arm] = [passages, changed].map((rows) =>
      rows.flatMap((row) => ['x', 'y'].map((twin) => ({ ...row, item: row.item + twin, cluster: row.item }))),
    )
    const models = new Map(Object.entries({ base: base!, arm: arm! }))
    return {
      base: base!,
      difference: compareModels(models, [{ name: 's', isMirror: true, kind: '' }], seed)[0]!,
    }
  })
  const right = 0.3 + (0.7 * (1 / 4 + 1 / 5 + 1 / 6)) / 3
  const share =
    runs.filter(({ difference }) => covers(difference, (1 - right) / 10 - right / 20)).length / runs.length
  expect(share).toSatisfy((value: number) => value > 0.91 && value < 0.985)
  const [{ low, high }, alone] = [runs[0]!.difference, measureGap(runs[0]!.base, 1)!.gap.gap]
  expect(high! - low!).toBeLessThan(alone.high! - alone.low!)
})
