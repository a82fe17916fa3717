import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { formatCount, listed } from '../base/format.ts'
import { drawSample } from '../metrics/sample.ts'
import { randomKeys } from '../workspace/links.ts'
import type { Campaign, RatingItem, StoredItem } from './campaign.ts'
import { documentsOf, drawPassages } from './passages.ts'

export interface Candidate {
  id: string
  stratum?: string
  document?: string
}

export interface Candidates<Row extends Candidate> {
  /** In reading order, if documents are to be drawn. */
  candidates: readonly Row[]
  /** Each stratum's full size, in rows or documents, where the candidates are only its lowest-ranked. */
  stratumSizes?: ReadonlyMap<string, number>
}

export interface Drawing {
  seed: number
  documents: boolean
}

export interface DrawnItem extends RatingItem {
  /** The id of the row that it is a line of, where that row gives a run of lines. */
  passage?: string
}

/** What a campaign is drawn from. */
export interface Population<Row extends Candidate>
  extends Candidates<Row>, Pick<Campaign, 'dataset' | 'view' | 'stratify'> {
  /** A row is a long text, which gives a passage by itself. */
  hasLines?: boolean
  /** What the owner should know of the candidates, such as rows that could not be among them. */
  notes?: string[]
  /** The items of the rows that were drawn: one for each system. A row without any is reported as left out. */
  itemsOf: (drawn: Row[], drawing: Drawing) => DrawnItem[] | Promise<DrawnItem[]>
}

export interface Draw extends Pick<Campaign, 'size' | 'candidates' | 'passages' | 'notes'> {
  items: StoredItem[]
}

function refuseIfEmpty(candidates: readonly Candidate[]): void {
  if (candidates.length === 0) throw new InputError('There are no rows to draw from.')
}

export function drawCandidates<Row extends Candidate>(
  { candidates, stratumSizes }: Candidates<Row>,
  size: number,
  seed: number,
): Row[] {
  refuseIfEmpty(candidates)
  const stratumOf = (row: Row): string => row.stratum ?? ''
  return drawSample(candidates, { size, seed, idOf: (row) => row.id, stratumOf, stratumSizes })
}

export function shortfallNote(drawn: number, asked: number): string | undefined {
  if (drawn >= asked) return undefined
  return `${formatCount(asked)} were asked for, but the candidates number only ${formatCount(drawn)}, so all were taken.`
}

/** Draws rows or passages, and gives their items, numbered by the unit that goes to an annotator whole. */
export async function drawItems<Row extends Candidate>(
  population: Population<Row>,
  { size, seed, documents }: Drawing & { size: number },
): Promise<Draw> {
  const { candidates, stratumSizes, hasLines, itemsOf } = population
  const byDocument = documents && !hasLines
  refuseIfEmpty(candidates)
  if (byDocument && !candidates.some(({ document }) => document)) {
    throw new InputError(
      `Documents cannot be drawn, because the rows of ${population.dataset.name} name none.`,
    )
  }
  const units = byDocument
    ? drawPassages(candidates, { size, seed, stratumSizes })
    : drawCandidates(population, size, seed).map((row) => [row])
  const drawn = new Map(units.flatMap((rows, unit) => rows.map((row) => [row.id, { row, unit }] as const)))
  const given = await itemsOf(units.flat(), { seed, documents })
  if (given.length === 0) throw new InputError('None of the rows drawn has aligned text to rate.')

  const used = new Set(given.map(({ id, passage = id }) => passage))
  const keys = randomKeys(given.length)
  const items = given.map(({ passage, ...item }, index): StoredItem => {
    const { row, unit } = drawn.get(passage ?? item.id)!
    return { stratum: row.stratum, document: row.document || undefined, ...item, key: keys[index]!, unit }
  })
  const leftOut = [...drawn.keys()].filter((id) => !used.has(id))
  const notes = [
    shortfallNote(units.length, size),
    leftOut.length > 0 && `Drawn but left out, for want of aligned text: ${listed(leftOut)}.`,
  ]
  const listedCandidates = byDocument ? documentsOf(candidates).size : candidates.length
  return {
    items,
    size: new Set(items.map(({ id }) => id)).size,
    candidates: stratumSizes ? sum(stratumSizes.values(), (count) => count) : listedCandidates,
    passages: documents ? new Set(items.map(({ unit }) => unit)).size : undefined,
    notes: notes.filter((note) => typeof note === 'string'),
  }
}
