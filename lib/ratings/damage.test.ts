import { expect, test } from 'vitest'
import { damage, segment } from './damage.ts'

const damaged = (text: string, ...donors: string[]) => damage(segment(text), donors.map(segment))

test('a text goes on as another does, from words or a sentence’s end that they share', () => {
  expect(
    damaged(
      'The farmers were asked to sell their cocoa before the rains.',
      'Nobody came to the market on that day of the week, or the next.',
      'All pupils were asked to bring a clean shirt on Monday.',
    ),
  ).toBe('The farmers were asked to bring a clean shirt on Monday.')
  expect(
    damaged('我们昨天去了市场。那里的水果非常便宜，也很新鲜。', '他在学校教书。学生们每天早上八点开始上课。'),
  ).toBe('我们昨天去了市场。学生们每天早上八点开始上课。')
})

test('with nothing shared it is the donor nearest in length, and never one that says much the same', () => {
  const text = 'The river rose above the old bridge.'
  const paraphrase = 'The river climbed above the old bridge.'
  expect(damaged(text, paraphrase, 'Few people came.', 'A doctor visits us every second week.')).toBe(
    'A doctor visits us every second week.',
  )
  expect(damaged(text, paraphrase)).toBeUndefined()
})
