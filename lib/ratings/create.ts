import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatBytes, formatCount, listed } from '../base/format.ts'
import { drawSample } from '../metrics/sample.ts'
import { createLink, randomId } from '../workspace/links.ts'
import { parseOptions } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Campaign, RatingItem, StoredItem } from './campaign.ts'
import { makeChecks } from './checks.ts'
import { type CampaignSettings, campaignSettings } from './options.ts'
import { SCALES } from './scales.ts'
import { campaignDatabase, insertCampaign } from './store.ts'

/** An annotator's browser gets every item at once, so that rating needs no connection. */
const MAX_TEXT_BYTES = 20_000_000

export interface Candidate {
  id: string
  stratum?: string
}

export interface Candidates<Row extends Candidate> {
  candidates: readonly Row[]
  /** Each stratum's full size, where the candidates are only its lowest-ranked. */
  stratumSizes?: ReadonlyMap<string, number>
}

/** What a campaign is drawn from. */
export interface Population<Row extends Candidate>
  extends Candidates<Row>, Pick<Campaign, 'dataset' | 'view' | 'stratify'> {
  /** What the owner should know of the candidates, such as rows that could not be among them. */
  notes?: string[]
  /** The items of the rows that were drawn: one for each system. A row without any is reported as left out. */
  itemsOf: (drawn: Row[], seed: number) => RatingItem[] | Promise<RatingItem[]>
}

export function drawCandidates<Row extends Candidate>(
  { candidates, stratumSizes }: Candidates<Row>,
  size: number,
  seed: number,
): Row[] {
  if (candidates.length === 0) throw new InputError('There are no rows to draw from.')
  const stratumOf = (row: Row): string => row.stratum ?? ''
  return drawSample(candidates, { size, seed, idOf: (row) => row.id, stratumOf, stratumSizes })
}

export function shortfallNote(drawn: number, asked: number): string | undefined {
  if (drawn >= asked) return undefined
  return `${formatCount(asked)} were asked for, but the candidates number only ${formatCount(drawn)}, so all were taken.`
}

function refuseIfTooLong(items: readonly RatingItem[]): void {
  const bytes = sum(items, (item) => Buffer.byteLength(JSON.stringify(item)))
  if (bytes <= MAX_TEXT_BYTES) return
  throw new InputError(
    `These items hold ${formatBytes(bytes)} of text, and a campaign takes at most ${formatBytes(MAX_TEXT_BYTES)}. Draw fewer.`,
  )
}

/** Draws the sample, stores its text, and makes a link for each annotator. */
export async function createCampaign<Row extends Candidate>(
  workspace: Workspace,
  { dataset, view, stratify, candidates, stratumSizes, notes: givenNotes = [], itemsOf }: Population<Row>,
  settings: CampaignSettings = {},
): Promise<Campaign> {
  const { title, scale, instructions, size, seed, annotators, checks } = parseOptions(
    campaignSettings,
    settings,
  )
  const drawn = drawCandidates({ candidates, stratumSizes }, size, seed)
  const strata = new Map(drawn.map(({ id, stratum }) => [id, stratum]))
  const items: StoredItem[] = (await itemsOf(drawn, seed)).map((item) => ({
    stratum: strata.get(item.id),
    ...item,
    key: randomId(),
  }))
  if (items.length === 0) throw new InputError('None of the rows drawn has aligned text to rate.')
  refuseIfTooLong(items)

  const usedIds = new Set(items.map(({ id }) => id))
  const leftOut = drawn.map(({ id }) => id).filter((id) => !usedIds.has(id))
  const copies = makeChecks(items, checks, seed)
  const notes = [
    ...givenNotes,
    shortfallNote(drawn.length, size),
    leftOut.length > 0 && `Drawn but left out, for want of aligned text: ${listed(leftOut)}.`,
    copies.length < checks && `The items allow only ${counted(copies.length, 'attention check')}.`,
  ]
  const campaign: Campaign = {
    id: randomId(),
    title: title || dataset.name,
    dataset,
    view,
    stratify,
    scale,
    instructions: instructions || SCALES[scale].instructions,
    seed,
    size: usedIds.size,
    candidates: stratumSizes ? sum(stratumSizes.values(), (rows) => rows) : candidates.length,
    notes: notes.filter((note) => typeof note === 'string'),
    createdAt: Date.now(),
    closedAt: null,
  }
  campaignDatabase(workspace).transaction(() => {
    insertCampaign(workspace, campaign, [...items, ...copies])
    for (let made = 0; made < annotators; made++) createLink(workspace, 'annotator', campaign.id)
  })
  return campaign
}
