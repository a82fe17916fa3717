import { groupBy } from '../base/collections.ts'
import { counted, formatCount, listed } from '../base/format.ts'
import { CHRF } from '../metrics/chrf.ts'
import type { Comparison, ScoredMetric } from './comparison.ts'
import { metricKeyed } from './curves.ts'

type Note = string | false | undefined

/** With more systems than this, the table of flags says it better. */
const MAX_NAMED = 3

/** Of an even share of the rows. */
const TINY_SHARE = 0.05

function missingNotes({ set, systems, rows, outputs }: Comparison): Note[] {
  const lacking = systems.flatMap(({ name }, system) => {
    const ids = outputs[system]!.filter(({ flags }) => flags.includes('missing')).map(
      ({ row }) => set.ids[row]!,
    )
    return ids.length > 0 ? { name, ids } : []
  })
  if (lacking.length > MAX_NAMED) {
    return [
      `Missing outputs are scored as empty: ${listed(lacking.map(({ name, ids }) => `${formatCount(ids.length)} of ${name}`))}.`,
    ]
  }
  return lacking.map(
    ({ name, ids }) =>
      `${name} has no output for ${formatCount(ids.length)} of ${counted(rows.length, set.noun)}, scored as empty: ${listed(ids, 3)}.`,
  )
}

function decomposedNote({ systems, outputs }: Comparison): Note {
  const found = systems.flatMap(({ name }, system) => {
    const { length } = outputs[system]!.filter(({ isDecomposed }) => isDecomposed)
    return length > 0 ? `${formatCount(length)} of ${name}` : []
  })
  return (
    found.length > 0 &&
    `Some outputs have decomposed accents or are otherwise not in NFC, as the reference is, which costs them matches: ${listed(found)}.`
  )
}

function outsideNote({ label, lowerIsBetter, entrants }: ScoredMetric, { rows, set }: Comparison): string {
  const partial = entrants.flatMap(({ system, has }) => {
    const { length } = rows.filter((_, row) => has!(row))
    return length < rows.length ? `${formatCount(length)} of ${system}` : []
  })
  const reach = partial.length > 0 ? ` It covers only some ${set.noun}s: ${listed(partial)}.` : ''
  return `${label} was scored elsewhere, and ${lowerIsBetter ? 'lower' : 'higher'} is taken as better.${reach}`
}

async function rangeNote({ set, leftOut: { outOfRange } }: Comparison): Promise<Note> {
  const { range, groups } = set.hooks
  if (outOfRange.length === 0) return undefined
  const values = groups ? await set.valuesOf(groups.column) : []
  const found = groupBy(outOfRange, (row) => values[row])
  const shares = (groups?.names?.(set.scope!.dataset.manifest) ?? []).flatMap((name) =>
    found.has(name) ? `${formatCount(found.get(name)!.length)} ${name}` : [],
  )
  return `Left out, being ${range!.outside}: ${counted(outOfRange.length, set.noun)}${shares.length > 0 ? ` (${shares.join(', ')})` : ''}.`
}

/** WMT's test sets begin with a canary line, which is a domain of its own. */
function weightNote({ set, rows }: Comparison, strata: ReadonlyMap<string, number[]>): Note {
  const tiny = [...strata].filter(([, own]) => own.length * strata.size < TINY_SHARE * rows.length)
  const named = tiny.map(([name, own]) => `${name} (${counted(own.length, set.noun)})`)
  return (
    tiny.length > 0 &&
    `In the average, these weigh as much as any other, unless a filter leaves them out: ${listed(named)}.`
  )
}

/** Says what a comparison leaves out, and what it counts against a system. */
export async function notesOn(
  comparison: Comparison,
  strata?: ReadonlyMap<string, number[]>,
): Promise<string[]> {
  const { set, rows, outputs, metrics, leftOut } = comparison
  const count = ({ length }: readonly number[]): string => counted(length, set.noun)
  const { counts } = metricKeyed(comparison, CHRF).entrants[0]!
  const unreferenced = rows.filter((_, row) => counts[row * CHRF.width + 1] === 0)
  const hasNoTerms = rows.length > 0 && outputs.every((own) => own.every(({ terms }) => !terms?.given.length))
  const notes: Note[] = [
    ...set.notes,
    ...missingNotes(comparison),
    decomposedNote(comparison),
    unreferenced.length > 0 &&
      `The reference is empty in ${count(unreferenced)}, which count as they do in sacreBLEU: ${listed(
        unreferenced.map((row) => set.ids[row]!),
        3,
      )}.`,
    await rangeNote(comparison),
    leftOut.unshared.length > 0 &&
      `Left out, since only some of the systems were set to translate them: ${count(leftOut.unshared)}.`,
    leftOut.unassigned.length > 0 &&
      `Left out, being outside the sample or the splits that were translated: ${count(leftOut.unassigned)}.`,
    strata && weightNote(comparison, strata),
    hasNoTerms && set.hooks.inputs?.noTerms,
    ...metrics.filter(({ isOutside }) => isOutside).map((metric) => outsideNote(metric, comparison)),
  ]
  return notes.filter((note) => typeof note === 'string')
}
