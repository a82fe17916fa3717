import { counted, formatCount, listed } from '../base/format.ts'
import type { Comparison } from './comparison.ts'
import { isGloss } from './direction.ts'
import { groupsOf } from './rows.ts'

/** Says what a comparison leaves out, and what it counts against a system. */
export function notesOn({ dataset, systems, rows, leftOut }: Comparison): string[] {
  const gloss = isGloss(dataset)
  const count = (number: number): string => counted(number, gloss ? 'chunk' : 'chain')
  const tiers = groupsOf(dataset, leftOut.outOfRange).flatMap((tier) => {
    const { length } = leftOut.outOfRange.filter(({ group }) => group === tier)
    return length > 0 ? `${formatCount(length)} ${tier}` : []
  })
  const missing = systems.map(({ name }, index) => {
    const ids = rows.filter(({ scores }) => scores[index]!.flags.includes('missing')).map(({ id }) => id)
    return (
      ids.length > 0 &&
      `${name} has no output for ${formatCount(ids.length)} of ${count(rows.length)}, scored as empty: ${listed(ids, 3)}.`
    )
  })
  const hasNoTerms =
    gloss && rows.length > 0 && rows.every(({ scores }) => scores.every(({ terms }) => terms.length === 0))
  return [
    ...missing,
    tiers.length > 0 &&
      `Left out, being outside their tier’s range: ${count(leftOut.outOfRange.length)} (${tiers.join(', ')}).`,
    leftOut.unshared > 0 &&
      `Left out, since only some of the systems were set to translate them: ${count(leftOut.unshared)}.`,
    leftOut.unassigned > 0 &&
      `Left out, being outside the sample or the splits that were translated: ${count(leftOut.unassigned)}.`,
    hasNoTerms &&
      'The inputs have no terms. Held-out chunks take theirs from the dictionary: if the system was given english_pretranslated, name that as its input.',
  ].filter((note) => typeof note === 'string')
}
