import { expect, test } from 'vitest'
import { seededDraw } from '../base/random.ts'
import type { ComparedRow } from './comparison.ts'
import { estimatorOf } from './estimates.ts'

// Beyond 2,000 rows they are pooled. Sorted rows would show a pooling that is not random.
test.each([500, 20_000])('the interval of a share of %i terms is as wide as theory says', (size) => {
  const draw = seededDraw(3)
  const kept = Array.from({ length: size }, () => draw(4) > 0).sort()
  const rows = kept.map((carried) => ({
    scores: [{ counts: Array(18).fill(1), terms: ['a'], dropped: carried ? [] : ['a'] }],
  }))
  const { value, low, high } = estimatorOf(rows as ComparedRow[], 42)(0).termShare!
  expect(value).toBe(kept.filter(Boolean).length / size)
  const expected = 2 * 1.96 * Math.sqrt((value * (1 - value)) / size)
  expect(Math.abs((high! - low!) / expected - 1)).toBeLessThan(0.12)
})
