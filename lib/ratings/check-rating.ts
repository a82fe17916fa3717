import { z } from 'zod'
import { InputError } from '../base/errors.ts'
import { parseOptions } from '../workspace/task.ts'
import { MAX_COMMENT_LENGTH, type Rating, type StoredItem } from './campaign.ts'
import { isOnScale, type Scale } from './scales.ts'
import { codePoints } from './spans.ts'

const severity = z.enum(['minor', 'major'])

const ratingSchema = z.strictObject({
  score: z.int().optional(),
  cannotJudge: z.boolean().optional(),
  comment: z.string().max(MAX_COMMENT_LENGTH).optional(),
  spans: z
    .array(z.strictObject({ start: z.int().min(0), end: z.int(), severity }))
    .max(1000)
    .optional(),
  omission: severity.optional(),
})

/** The rating to store, or an InputError. `fields` are those that it changes, if not all. */
export function checkRating(value: unknown, item: StoredItem, scale: Scale, fields: string[] = []): Rating {
  const rating = parseOptions(ratingSchema, value)
  const { score, cannotJudge, spans = [], omission } = rating
  if (score !== undefined && !isOnScale(score, scale)) {
    throw new InputError(`Scores run from ${scale.min} to ${scale.max}.`)
  }
  // Changed apart, the two could come to stand together.
  if ((score !== undefined && cannotJudge) || fields.includes('score') !== fields.includes('cannotJudge')) {
    throw new InputError('An item that cannot be judged takes no score.')
  }
  if (!scale.marksErrors && (spans.length > 0 || omission)) {
    throw new InputError('This scale takes no error spans.')
  }
  const isOutOfPlace = spans.some(
    ({ start, end }, index) => start < (spans[index - 1]?.end ?? 0) || end <= start,
  )
  if (isOutOfPlace || (spans.length > 0 && spans.at(-1)!.end > codePoints(item.translation.text))) {
    throw new InputError('Error spans must lie in the translation, in order, and not overlap.')
  }
  return rating
}
