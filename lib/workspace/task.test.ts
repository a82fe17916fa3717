import { expect, test } from 'vitest'
import { z } from 'zod'
import { parseOptions } from './task.ts'

const schema = z.strictObject({
  file: z.string().min(1),
  size: z.int().min(1).max(5000).default(50),
  level: z.enum(['ordinal', 'interval']).optional(),
})

test.each([
  [{}, '--file: this is required'],
  [{ file: '' }, '--file: give at least 1 character'],
  [{ file: 'a', size: 5001 }, '--size: give at most 5,000'],
  [{ file: 'a', size: 1.5 }, '--size: give a whole number'],
  [{ file: 'a', level: 'ratio' }, '--level: give one of ordinal, interval'],
  [{ file: 'a', sieze: 5 }, 'There is no option sieze.'],
])('%j is refused in plain words', (given, message) => {
  expect(() => parseOptions(schema, given, (key) => `--${key}`)).toThrow(message)
})
