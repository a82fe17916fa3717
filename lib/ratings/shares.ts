import { groupBy, sum } from '../base/collections.ts'
import { InputError, Refusal } from '../base/errors.ts'
import { readAnswers } from '../workspace/answers/store.ts'
import { createLink, type Link, listLinks } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Campaign, isDone, NEXT_VISITOR, type Rating } from './campaign.ts'
import { campaignDatabase, getCampaign, readUnits, updateCampaign } from './store.ts'

/** The units of work that one person has, in a campaign whose work is divided. */
export type Share = Set<number>

/** The unit of the practice items, which is in every share that has work. */
export const PRACTICE_UNIT = -1

function shareFrom(json = '[]'): Share {
  const units = JSON.parse(json) as number[]
  return new Set(units.length > 0 ? [PRACTICE_UNIT, ...units] : [])
}

const jsonOf = (units: Iterable<number>): string =>
  JSON.stringify([...units].filter((unit) => unit !== PRACTICE_UNIT))

/** A share without a link waits for the next person. */
export function insertShare(workspace: Workspace, campaign: string, units: Iterable<number>): void {
  campaignDatabase(workspace).run('INSERT INTO campaign_shares VALUES (?, NULL, ?)', campaign, jsonOf(units))
}

/** Undefined where everyone has every item. */
export function shareOf(workspace: Workspace, { perItem }: Campaign, link: string): Share | undefined {
  if (!perItem) return undefined
  const sql = 'SELECT units FROM campaign_shares WHERE link = ?'
  return shareFrom(campaignDatabase(workspace).get<{ units: string }>(sql, link)?.units)
}

export function firstShare(workspace: Workspace, { id, perItem }: Campaign): Share | undefined {
  if (!perItem) return undefined
  const sql = `SELECT units FROM campaign_shares WHERE campaign = ? AND units <> '[]' ORDER BY rowid`
  return shareFrom(campaignDatabase(workspace).get<{ units: string }>(sql, id)?.units)
}

/** The shares that wait for a person, in the order in which they will be taken. */
export function waitingShares(workspace: Workspace, campaign: string): Share[] {
  const sql = 'SELECT units FROM campaign_shares WHERE campaign = ? AND link IS NULL ORDER BY rowid'
  return campaignDatabase(workspace)
    .all<{ units: string }>(sql, campaign)
    .map(({ units }) => shareFrom(units))
}

/** Makes a link, with the next share that waits. */
export function addAnnotator(workspace: Workspace, campaign: string, name?: string): Link {
  const database = campaignDatabase(workspace)
  return database.transaction(() => {
    const link = createLink(workspace, 'annotator', campaign, name)
    const next = 'SELECT min(rowid) FROM campaign_shares WHERE campaign = ? AND link IS NULL'
    database.run(`UPDATE campaign_shares SET link = ? WHERE rowid = (${next})`, link.id, campaign)
    return link
  })
}

/** The keys of a person's items, and of those not yet rated. `units` comes from `readUnits`. */
export function workOf(
  workspace: Workspace,
  campaign: Campaign,
  link: string,
  units: ReadonlyMap<string, number> = readUnits(workspace, campaign.id),
): { own: string[]; open: string[] } {
  const share = shareOf(workspace, campaign, link)
  const own: string[] = []
  units.forEach((unit, key) => (!share || share.has(unit)) && own.push(key))
  const { answers } = readAnswers<Rating>(workspace, link)
  const done = new Set(answers.filter(({ value }) => isDone(value)).map(({ key }) => key))
  return { own, open: own.filter((key) => !done.has(key)) }
}

export function annotatorIn(workspace: Workspace, campaign: string, link: string): Link {
  const found = listLinks(workspace, 'annotator', campaign).find(({ id }) => id === link)
  if (!found) throw new Refusal(404, 'This campaign has no such annotator.')
  return found
}

/**
 * Moves the units that a person has not finished, each whole, to whichever of the others lacks it and has the least
 * to do. `to` names the one to take them. A unit that all of them have already stays. Counts are of items.
 */
export function handOver(
  workspace: Workspace,
  id: string,
  from: string,
  to?: string,
): { moved: number; kept: number } {
  const database = campaignDatabase(workspace)
  const save = (link: string, share: Share): unknown =>
    database.run(
      'INSERT INTO campaign_shares VALUES (?, ?, ?) ON CONFLICT (link) DO UPDATE SET units = excluded.units',
      ...[id, link, jsonOf(share)],
    )
  return database.transaction(() => {
    const campaign = getCampaign(workspace, id)
    const { crowd, leftOut = [] } = campaign
    const share = shareOf(workspace, campaign, annotatorIn(workspace, id, from).id)
    if (!share) throw new InputError('Everyone has every item here, so there is nothing to hand over.')
    const units = readUnits(workspace, id)
    const sizes = groupBy(units.values(), (unit) => unit)
    const itemsIn = (some: Iterable<number>): number => sum(some, (unit) => sizes.get(unit)!.length)
    const unfinished = new Set(workOf(workspace, campaign, from, units).open.map((key) => units.get(key)!))
    unfinished.delete(PRACTICE_UNIT)
    if (unfinished.size === 0) throw new InputError('This annotator has nothing left to do.')

    if (to === NEXT_VISITOR && crowd) {
      insertShare(workspace, id, unfinished)
      updateCampaign(workspace, id, { crowd: { ...crowd, cap: crowd.cap + 1 } })
      for (const unit of unfinished) share.delete(unit)
    } else {
      const takers = (to ? [annotatorIn(workspace, id, to)] : listLinks(workspace, 'annotator', id))
        .filter((link) => link.id !== from && link.revokedAt === null && !leftOut.includes(link.id))
        .map(({ id: link }) => ({
          link,
          share: shareOf(workspace, campaign, link)!,
          load: workOf(workspace, campaign, link, units).open.length,
        }))
      for (const unit of [...unfinished].sort((a, b) => itemsIn([b]) - itemsIn([a]) || a - b)) {
        const [taker] = takers.filter((other) => !other.share.has(unit)).sort((a, b) => a.load - b.load)
        if (!taker) continue
        taker.share.add(unit)
        taker.load += itemsIn([unit])
        share.delete(unit)
      }
      for (const taker of takers) save(taker.link, taker.share)
    }
    const kept = itemsIn([...unfinished].filter((unit) => share.has(unit)))
    const moved = itemsIn(unfinished) - kept
    if (moved === 0)
      throw new InputError('Nobody can take this work who does not have it already. Add a link first.')
    save(from, share)
    return { moved, kept }
  })
}

/** Their answers stay stored, and they can be counted again. */
export function setLeftOut(workspace: Workspace, id: string, link: string, isLeftOut: boolean): void {
  campaignDatabase(workspace).transaction(() => {
    const others = getCampaign(workspace, id).leftOut?.filter((other) => other !== link) ?? []
    annotatorIn(workspace, id, link)
    updateCampaign(workspace, id, { leftOut: isLeftOut ? [...others, link] : others })
  })
}
