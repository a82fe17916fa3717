import { sum } from '../base/collections.ts'
import type { RatingItem } from './campaign.ts'
import { QUESTIONS } from './questions/questions.ts'
import type { Scale } from './scales.ts'

/** With its space, in English. */
const CHARACTERS_A_WORD = 6

/** A rough guess, from the length of the texts and the kind of question. */
export function minutesFor(items: readonly RatingItem[], { kind, hidesSource }: Scale): number {
  const { pace } = QUESTIONS[kind]
  const characters = sum(
    items,
    ({ source, translation }) => (hidesSource ? 0 : source.text.length) + translation.text.length,
  )
  const minutes = (items.length * pace.item + (characters / CHARACTERS_A_WORD) * pace.word) / 60
  return Number(Math.ceil(minutes).toPrecision(2))
}
