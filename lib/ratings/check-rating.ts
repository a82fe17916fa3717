import { z } from 'zod'
import { InputError } from '../base/errors.ts'
import { parseOptions } from '../workspace/task.ts'
import { MAX_COMMENT_LENGTH, MAX_EDIT_LENGTH, MAX_ERRORS, type Rating, type StoredItem } from './campaign.ts'
import { MQM_SEVERITIES } from './mqm.ts'
import { QUESTIONS } from './questions/questions.ts'
import { isOnScale, type Scale } from './scales.ts'

const severity = z.enum(['minor', 'major'])
const stretch = { start: z.int().min(0), end: z.int() }
const error = z.strictObject({
  ...stretch,
  side: z.enum(['source', 'translation']),
  category: z.string(),
  severity: z.enum(MQM_SEVERITIES),
})

const ratingSchema = z.strictObject({
  score: z.int().optional(),
  done: z.literal(true).optional(),
  cannotJudge: z.boolean().optional(),
  comment: z.string().max(MAX_COMMENT_LENGTH).optional(),
  milliseconds: z.int().min(0).optional(),
  spans: z
    .array(z.strictObject({ ...stretch, severity }))
    .max(1000)
    .optional(),
  omission: severity.optional(),
  errors: z.array(error).max(MAX_ERRORS).optional(),
  edit: z.string().max(MAX_EDIT_LENGTH).optional(),
})

/** The fields that only some questions take. */
const NAMES: [keyof Rating, string][] = [
  ['score', 'score'],
  ['done', 'answer without a score'],
  ['spans', 'error spans'],
  ['omission', 'error spans'],
  ['errors', 'error categories'],
  ['edit', 'post-edit'],
]

/** The rating to store, or an InputError. `fields` are those that it changes, if not all. */
export function checkRating(value: unknown, item: StoredItem, scale: Scale, fields: string[] = []): Rating {
  const rating = parseOptions(ratingSchema, value)
  const { verdict, fields: own, check } = QUESTIONS[scale.kind]
  for (const [field, name] of NAMES) {
    if (rating[field] !== undefined && field !== verdict && !own.includes(field))
      throw new InputError(`This scale takes no ${name}.`)
  }
  if (rating.score !== undefined && !isOnScale(rating.score, scale)) {
    throw new InputError(`Scores run from ${scale.range!.min} to ${scale.range!.max}.`)
  }
  // Changed apart, the two could come to stand together.
  if (
    (rating[verdict] !== undefined && rating.cannotJudge) ||
    fields.includes(verdict) !== fields.includes('cannotJudge')
  ) {
    throw new InputError('An item that cannot be judged takes no score.')
  }
  check?.({ rating, item, scale })
  return rating
}
