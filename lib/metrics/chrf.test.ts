import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CHRF, chrf } from './chrf.ts'
import { scoreOfRows } from './metric.ts'

const chrfCounts = (outputs: string[], ...references: string[]) =>
  CHRF.count({ references, outputs, language: '' })

function plainCounts(hypothesis: string, reference: string) {
  const grams = (text: string, order: number) => {
    const characters = [...text.replaceAll(' ', '')]
    return characters.slice(order - 1).map((_, start) => characters.slice(start, start + order).join(''))
  }
  return [1, 2, 3, 4, 5, 6].flatMap((order) => {
    const [found, wanted] = [grams(hypothesis, order), grams(reference, order)]
    const left = [...wanted]
    const both = found.filter((gram) => left.includes(gram) && left.splice(left.indexOf(gram), 1))
    return [wanted.length ? found.length : 0, wanted.length, both.length]
  })
}

const text = fc.string({
  unit: fc.constantFrom('a', 'b', 'ż', ' ', '中', '😀', '\0'),
  maxLength: 60,
  size: 'max',
})

test('counts equal those of the plain definition', () => {
  fc.assert(
    fc.property(fc.array(text, { maxLength: 3 }), text, (outputs, reference) => {
      expect(chrfCounts(outputs, reference)).toEqual(
        outputs.flatMap((output) => plainCounts(output, reference)),
      )
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('a text too long for the shared memory is counted all the same', () => {
  expect(chrfCounts(['ab'.repeat(300_000)], 'ba'.repeat(100_000)).slice(3, 6)).toEqual([
    599_999, 199_999, 199_999,
  ])
})

test('scores run from 0 to 100, and weigh recall above precision', () => {
  expect(chrf('the cat', 'thecat')).toBe(100)
  expect(chrf('', 'cat')).toBe(0)
  expect(chrf('dog', 'cat')).toBe(0)
  expect(chrf('a', 'ab')).toBeCloseTo(500 / 9)
  expect(chrf('ab', 'a')).toBeCloseTo(250 / 3)
})

test('a corpus is scored from summed counts', () => {
  const counts = Float64Array.from([...chrfCounts(['a'], 'a'), ...chrfCounts(['xyz'], 'bcd')])
  expect(scoreOfRows(CHRF, counts, [0, 1])).toBeCloseTo(25 / 3)
})

test('each output is held against the reference that suits it best', () => {
  expect(chrfCounts(['cat', 'dog'], 'dogs', 'cats')).toEqual([
    ...plainCounts('cat', 'cats'),
    ...plainCounts('dog', 'dogs'),
  ])
})
