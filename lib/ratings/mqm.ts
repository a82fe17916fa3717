import { sum } from '../base/collections.ts'
import type { MqmError } from './campaign.ts'

/** Those of Google's annotation of TED talks, and the non-translation that its weights name. */
export const MQM_CATEGORIES = [
  'Accuracy/Mistranslation',
  'Accuracy/Omission',
  'Accuracy/Addition',
  'Accuracy/Untranslated text',
  'Fluency/Grammar',
  'Fluency/Punctuation',
  'Fluency/Spelling',
  'Fluency/Register',
  'Fluency/Inconsistency',
  'Fluency/Display',
  'Style/Awkward',
  'Terminology/Inappropriate for context',
  'Terminology/Inconsistent use of terminology',
  'Non-translation',
  'Other',
]

export const MQM_SEVERITIES = ['minor', 'major', 'neutral'] as const

type Weighed = Pick<MqmError, 'category' | 'severity'>

/** Google's weights. */
export function weightOf({ category, severity }: Weighed): number {
  if (severity === 'neutral') return 0
  if (/(^|\/)non-?translation/i.test(category)) return 25
  if (severity === 'major') return 5
  return /(^|\/)punctuation/i.test(category) ? 0.1 : 1
}

/** Summed in tenths, so that three commas are 0.3. */
export const penaltyOf = (errors: readonly Weighed[]): number =>
  sum(errors, (error) => 10 * weightOf(error)) / 10

/** Where errors of a category are marked. */
export const sideOf = (category: string): MqmError['side'] =>
  /(^|\/)(omission|source (error|issue))/i.test(category) ? 'source' : 'translation'

/** The last part of a category's name. */
export const leafOf = (category: string): string => category.slice(category.lastIndexOf('/') + 1)

/** A key for each category while the alphabet lasts: the first free letter of its name, or else any. */
export function categoryKeys(categories: readonly string[], reserved: string): (string | undefined)[] {
  const free = new Set([...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => !reserved.includes(letter)))
  const take = (letters: Iterable<string>): string | undefined =>
    [...letters].find((letter) => free.delete(letter))
  const names = categories.map((category) => leafOf(category).toLowerCase())
  return names
    .map((name) => take(name.slice(0, 1)))
    .map((initial, index) => initial ?? take(names[index]!))
    .map((key) => key ?? take(free))
}
