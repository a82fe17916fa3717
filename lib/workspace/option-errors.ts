import type { z } from 'zod'
import { counted, formatCount, listed } from '../base/format.ts'

const TYPES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
}

function amountOf(origin: string, bound: number | bigint): string {
  if (origin === 'string') return counted(Number(bound), 'character')
  return origin === 'array' ? counted(Number(bound), 'value') : formatCount(Number(bound))
}

/** Says what to give in place of a refused option, where its schema has no words of its own. */
export function plainWording(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'too_big':
      return `give ${issue.inclusive === false ? 'less than' : 'at most'} ${amountOf(issue.origin, issue.maximum)}`
    case 'too_small':
      return `give ${issue.inclusive === false ? 'more than' : 'at least'} ${amountOf(issue.origin, issue.minimum)}`
    case 'invalid_type':
      return issue.input === undefined
        ? 'this is required'
        : `give ${TYPES[issue.expected] ?? issue.expected}`
    case 'invalid_value':
      return `give one of ${listed(issue.values.map(String))}`
    case 'unrecognized_keys':
      return `There is no option ${listed(issue.keys)}.`
    default:
      return undefined
  }
}
