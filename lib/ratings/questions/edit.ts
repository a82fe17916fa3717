import { InputError } from '../../base/errors.ts'
import { formatCount } from '../../base/format.ts'
import { MAX_EDIT_LENGTH } from '../campaign.ts'
import { wordsOf } from '../spans.ts'
import type { Question } from './question.ts'

/** Levenshtein's: the fewest words to insert, delete or replace. */
function distance(from: readonly string[], to: readonly string[]): number {
  const costs = Array.from({ length: to.length + 1 }, (_, index) => index)
  for (const word of from) {
    let diagonal = costs[0]!++
    for (let index = 1; index <= to.length; index++) {
      const replaced = diagonal + (word === to[index - 1] ? 0 : 1)
      diagonal = costs[index]!
      costs[index] = Math.min(replaced, diagonal + 1, costs[index - 1]! + 1)
    }
  }
  return costs[to.length]!
}

/** Edits for each 100 words of the longer text, so from 0 to 100. */
export function editRate(translation: string, edit: string): number {
  const [from, to] = [translation, edit].map((text) => wordsOf(text.normalize()).map((word) => word.text))
  return (100 * distance(from!, to!)) / Math.max(1, from!.length, to!.length)
}

export const editQuestion: Question = {
  verdict: 'done',
  fields: ['edit'],
  pace: { item: 8, word: 1.5 },
  checkItem({ id, translation }) {
    if (translation.text.length <= MAX_EDIT_LENGTH / 2) return
    throw new InputError(
      `A translation to post-edit can have ${formatCount(MAX_EDIT_LENGTH / 2)} characters, and that of ${id} has more.`,
    )
  },
  scoreOf: ({ rating: { edit }, item }) => (edit === undefined ? 0 : editRate(item.translation.text, edit)),
  columns: { score: 'double', post_edit: 'text' },
  cells: ({ rating: { edit, done }, item }) => ({ post_edit: edit ?? (done && item.translation.text) }),
}
