import { randomUUID } from 'node:crypto'
import { groupBy } from '../../base/collections.ts'
import { linkPath, listLinks } from '../../workspace/links.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { receiveRatings } from '../annotator.ts'
import type { RatingItem, Rating } from '../campaign.ts'
import { createCampaign } from '../create.ts'
import type { CampaignSettings } from '../options.ts'
import { readItems } from '../store.ts'

export const numberedItems = (rows: number, systems: (string | undefined)[] = [undefined]): RatingItem[] =>
  Array.from({ length: rows }, (_, row) => row).flatMap((row) =>
    systems.map((system, index) => ({
      id: `row-${row}`,
      system,
      source: { text: `Source ${row} says a few words.`, language: 'en' },
      translation: { text: `La traduction ${row} dit mot${row} et mot${index} ici${row}.`, language: 'fr' },
    })),
  )

export const documentItems = (documents: number, rows: number, systems?: string[]): RatingItem[] =>
  numberedItems(documents * rows, systems).map((item) => {
    const row = Number(item.id.slice('row-'.length))
    return { ...item, line: row + 1, document: `doc-${Math.floor(row / rows)}` }
  })

export const answer = (key: string, value: unknown, madeAt = Date.now()) => ({
  id: randomUUID(),
  key,
  value,
  madeAt,
})

export const postAnswer = (origin: string, { id, token }: { id: string; token: string }, given: object) =>
  fetch(`${origin}/api/rate/${id}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ answers: [given] }),
  })

/** A campaign on the given items, with each annotator's means of answering. */
export async function makeCampaign(
  workspace: Workspace,
  given = numberedItems(50),
  settings: CampaignSettings = {},
) {
  const rows = groupBy(given, ({ id }) => id)
  const campaign = await createCampaign(
    workspace,
    {
      dataset: { name: 'test', hash: '0123456789abcdef' },
      candidates: Array.from(rows, ([id, [first]]) => ({ id, document: first!.document })),
      itemsOf: (drawn) => drawn.flatMap(({ id }) => rows.get(id)!),
    },
    settings,
  )
  const people = listLinks(workspace, 'annotator', campaign.id).map((link) => ({
    ...link,
    path: linkPath(link),
    rate: (key: string, rating: Rating, madeAt?: number) =>
      receiveRatings(workspace, link.id, { answers: [answer(key, rating, madeAt)], since: 0 }),
  }))
  return { ...campaign, people, items: readItems(workspace, campaign.id) }
}
