import { groupBy, sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatBytes } from '../base/format.ts'
import { createLink, randomId } from '../workspace/links.ts'
import { parseOptions } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Campaign, StoredItem } from './campaign.ts'
import { checksFor } from './checks.ts'
import { type Candidate, drawItems, type Population } from './draw.ts'
import { type CampaignSettings, campaignSettings, type Settings } from './options.ts'
import { planWork } from './plan.ts'
import { QUESTIONS } from './questions/questions.ts'
import { scaleOf } from './scales.ts'
import { checkSettings, rangeOf } from './settings.ts'
import { addAnnotator, insertShare, PRACTICE_UNIT } from './shares.ts'
import { campaignDatabase, insertCampaign } from './store.ts'
import { minutesFor } from './workload.ts'

/** An annotator's browser gets all their items at once, so that rating needs no connection. */
const MAX_SHARE_BYTES = 20_000_000
const MAX_CAMPAIGN_BYTES = 200_000_000
/** What an item takes beside its texts, as JSON. */
const ITEM_BYTES = 150

/** A campaign before it is stored. */
export interface Draft {
  campaign: Campaign
  items: StoredItem[]
  annotators: number
  /** Each person's units, if the work is divided. */
  shares?: number[][]
  /** The items of each person who has any. One list stands for all where the work is not divided. */
  loads: StoredItem[][]
}

/** What each person would get, from the lightest share to the heaviest. */
export interface Forecast extends Pick<Campaign, 'notes'> {
  items: [number, number]
  minutes: [number, number]
}

function refuseIfTooLong(items: readonly StoredItem[], limit: number, holder: string, advice: string): void {
  const bytes = sum(items, ({ source, translation }) =>
    sum(
      [source, translation],
      ({ text, before = '', after = '' }) => Buffer.byteLength(before + text + after) + ITEM_BYTES / 2,
    ),
  )
  if (bytes <= limit) return
  throw new InputError(
    `These items hold ${formatBytes(bytes)} of text, and ${holder} takes at most ${formatBytes(limit)}. ${advice}.`,
  )
}

function practiceItems({ practice }: Settings, like: StoredItem): StoredItem[] {
  return practice.map(({ source, translation, feedback, expected }, index) => ({
    id: `practice-${index + 1}`,
    key: randomId(),
    unit: PRACTICE_UNIT,
    source: { text: source, language: like.source.language },
    translation: { text: translation, language: like.translation.language },
    practice: { feedback, expected: rangeOf(expected) },
  }))
}

function divide(
  items: readonly StoredItem[],
  { annotators, crowd, perItem, seed }: Settings,
): number[][] | undefined {
  if (!perItem) return undefined
  const units = [...groupBy(items, ({ unit }) => unit!)]
  const shares = planWork(
    units.map(([, { length }]) => length),
    annotators + crowd,
    perItem,
    seed,
  )
  // An empty share is dropped, so that no visitor takes a place without work.
  return shares.filter(({ length }) => length > 0).map((share) => share.map((index) => units[index]![0]))
}

/** Draws the sample and divides the work, and stores nothing. */
export async function draftCampaign<Row extends Candidate>(
  population: Population<Row>,
  given: CampaignSettings = {},
): Promise<Draft> {
  const settings = checkSettings(parseOptions(campaignSettings, given))
  const { title, instructions, seed, annotators, crowd, checks: wanted, perItem, sideBySide } = settings
  const { dataset, view, stratify } = population
  const scale = scaleOf(settings)
  const { items: real, notes: drawNotes, ...counts } = await drawItems(population, settings)
  for (const item of real) QUESTIONS[scale.kind].checkItem?.(item)
  if (sideBySide && real.length === counts.size)
    throw new InputError('Side by side needs two or more translations of a row.')
  refuseIfTooLong(real, MAX_CAMPAIGN_BYTES, 'a campaign', 'Draw fewer')

  const shares = divide(real, settings)
  const { checks, fewest } = checksFor(real, shares, wanted, seed)
  const items = [...real, ...checks, ...practiceItems(settings, real[0]!)]
  const byUnit = groupBy(items, ({ unit }) => unit)
  const loads = shares?.map((share) =>
    [PRACTICE_UNIT, ...share].flatMap((unit) => byUnit.get(unit) ?? []),
  ) ?? [items]
  for (const load of loads)
    refuseIfTooLong(load, MAX_SHARE_BYTES, 'an annotator', 'Draw fewer, or divide the work further')

  const notes = [
    ...(population.notes ?? []),
    ...drawNotes,
    fewest < wanted && `The items allow only ${counted(fewest, 'attention check')}.`,
    shares &&
      shares.length < annotators + crowd &&
      `There is work for only ${counted(shares.length, 'annotator')}.`,
  ]
  const campaign: Campaign = {
    id: randomId(),
    title: title || dataset.name,
    dataset,
    view,
    stratify,
    scale: settings.scale,
    question: settings.question || undefined,
    choices: settings.choices,
    categories: settings.categories,
    instructions: instructions || scale.instructions,
    seed,
    ...counts,
    sideBySide: sideBySide || undefined,
    perItem,
    crowd: crowd > 0 ? { cap: crowd } : undefined,
    completionCode: settings.completionCode || undefined,
    notes: notes.filter((note) => typeof note === 'string'),
    createdAt: Date.now(),
    closedAt: null,
  }
  return { campaign, items, annotators, shares, loads }
}

export function forecastOf({ campaign, loads }: Draft): Forecast {
  const ends = (values: number[]): [number, number] => [Math.min(...values), Math.max(...values)]
  return {
    items: ends(loads.map(({ length }) => length)),
    minutes: ends(loads.map((load) => minutesFor(load, scaleOf(campaign)))),
    notes: campaign.notes,
  }
}

/** Stores the items' text, and makes the links. */
export function storeCampaign(
  workspace: Workspace,
  { campaign, items, annotators, shares = [] }: Draft,
): Campaign {
  campaignDatabase(workspace).transaction(() => {
    insertCampaign(workspace, campaign, items)
    for (const share of shares) insertShare(workspace, campaign.id, share)
    for (let made = 0; made < annotators; made++) addAnnotator(workspace, campaign.id)
    if (campaign.crowd) createLink(workspace, 'visitor', campaign.id, 'Open link')
  })
  return campaign
}

export async function createCampaign<Row extends Candidate>(
  workspace: Workspace,
  population: Population<Row>,
  settings: CampaignSettings = {},
): Promise<Campaign> {
  return storeCampaign(workspace, await draftCampaign(population, settings))
}
