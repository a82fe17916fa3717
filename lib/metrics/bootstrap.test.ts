import { expect, test } from 'vitest'
import { seededDraw } from '../base/random.ts'
import { bootstrap, bootstrapMeans, mean, quantile } from './bootstrap.ts'

test('a seed gives one interval', () => {
  const values = [1, 4, 2, 8, 5, 7, 1, 9, 3.3]
  expect(bootstrap(values, mean)).toEqual(bootstrap(values, mean, { seed: 42 }))
  expect(bootstrap(values, mean)).not.toEqual(bootstrap(values, mean, { seed: 1 }))
})

test('95% intervals cover the true mean about 95% of the time', () => {
  const draw = seededDraw(7)
  const covered = Array.from({ length: 400 }, (_, seed) => {
    const scores = Array.from({ length: 50 }, () => 1 + draw(5))
    const { low, high } = bootstrap(scores, mean, { seed, resamples: 400 })
    return low! <= 3 && 3 <= high! ? 1 : 0
  })
  expect(Math.abs(mean(covered) - 0.95)).toBeLessThan(0.03)
})

test('one unit gives no interval', () => {
  expect(bootstrap([3], mean)).toEqual({ value: 3, low: null, high: null })
})

test('means that are bootstrapped together equal those that are bootstrapped alone', () => {
  const samples = [[1, 4, 2, 8], [3], [5, 7, 1], [9, 3.3, 2, 6]]
  const together = bootstrapMeans(samples.map((values) => ({ totals: Float64Array.from(values) })))
  expect(together).toEqual(samples.map((values) => bootstrap(values, mean)))

  const clusters = [[1, 2], [8], [3, 4, 9]]
  expect(bootstrapMeans([{ totals: Float64Array.of(3, 8, 16), counts: Float64Array.of(2, 1, 3) }])).toEqual([
    bootstrap(clusters, (drawn) => mean(drawn.flat())),
  ])
})

test('quantiles interpolate', () => {
  expect([0, 0.25, 1].map((share) => quantile([10, 20, 40], share))).toEqual([10, 15, 40])
})
