import { hash } from 'node:crypto'
import { InputError, Refusal } from '../base/errors.ts'
import { getLink, type Link, linkPath, listLinks } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Campaign, Crowd } from './campaign.ts'
import { scaleOf } from './scales.ts'
import { addAnnotator, waitingShares, workOf } from './shares.ts'
import { campaignDatabase, getCampaign, readItems, updateCampaign } from './store.ts'
import { minutesFor } from './workload.ts'

export const MAX_JOINS_A_MINUTE = 60

export const openLinkOf = (workspace: Workspace, campaign: string): Link | undefined =>
  listLinks(workspace, 'visitor', campaign)[0]

export function countVisitors(workspace: Workspace, campaign: string, since = 0): number {
  const sql = 'SELECT count(*) AS count FROM campaign_visitors WHERE campaign = ? AND joined_at >= ?'
  return campaignDatabase(workspace).get<{ count: number }>(sql, campaign, since)!.count
}

/** How many more visitors the open link would let in. */
export function placesLeft(workspace: Workspace, { id, crowd, perItem }: Campaign): number {
  const places = crowd!.cap - countVisitors(workspace, id)
  return perItem ? Math.min(places, waitingShares(workspace, id).length) : places
}

function whyShut(workspace: Workspace, campaign: Campaign): string | undefined {
  if (campaign.closedAt !== null || campaign.crowd!.closed) return 'This link takes no more people.'
  return placesLeft(workspace, campaign) > 0 ? undefined : 'All the places have been taken.'
}

/** What a visitor is told before taking a place. */
export interface Invitation extends Pick<Campaign, 'title' | 'instructions'> {
  link: string
  work?: { items: number; minutes: number }
  /** Why no place can be taken. */
  shut?: string
}

export function invitationOf(workspace: Workspace, link: string): Invitation {
  const campaign = getCampaign(workspace, getLink(workspace, link).subject)
  const { id, title, instructions } = campaign
  const shut = whyShut(workspace, campaign)
  if (shut) return { link, title, instructions, shut }
  const items = readItems(workspace, id, waitingShares(workspace, id)[0])
  return {
    link,
    title,
    instructions,
    work: { items: items.length, minutes: minutesFor(items, scaleOf(campaign)) },
  }
}

/** The path of a visitor's own link. `visitor` is their browser's secret, so asking twice takes one place. */
export function join(workspace: Workspace, openLink: string, visitor: string): string {
  const database = campaignDatabase(workspace)
  return database.transaction(() => {
    const campaign = getCampaign(workspace, getLink(workspace, openLink).subject)
    const sql = 'SELECT link FROM campaign_visitors WHERE campaign = ? AND visitor = ?'
    const known = database.get<{ link: string }>(sql, campaign.id, visitor)
    if (known) return linkPath(getLink(workspace, known.link))
    const shut = whyShut(workspace, campaign)
    if (shut) throw new Refusal(409, shut)
    if (countVisitors(workspace, campaign.id, Date.now() - 60_000) >= MAX_JOINS_A_MINUTE)
      throw new Refusal(429, 'Many people are starting just now. Try again in a minute.')
    const link = addAnnotator(workspace, campaign.id)
    database.run(
      'INSERT INTO campaign_visitors VALUES (?, ?, ?, ?)',
      campaign.id,
      visitor,
      link.id,
      Date.now(),
    )
    return linkPath(link)
  })
}

/** Those who have joined go on. */
export function setCrowdClosed(workspace: Workspace, id: string, closed: boolean): Crowd {
  const { crowd } = getCampaign(workspace, id)
  if (!crowd) throw new InputError('This campaign has no open link.')
  return updateCampaign(workspace, id, { crowd: { ...crowd, closed } }).crowd!
}

/** The owner's code or else, for a crowd, one for each person, which their link's id alone does not give away. */
export function codeOf(
  workspace: Workspace,
  { id, crowd, completionCode }: Campaign,
  link: string,
): string | undefined {
  if (completionCode || !crowd) return completionCode
  return hash('sha256', `${id}:${openLinkOf(workspace, id)!.id}:${link}`)
    .slice(0, 8)
    .toUpperCase()
}

/** Only for someone whose every item is rated and stored. */
export function earnedCode(workspace: Workspace, link: string): string {
  const campaign = getCampaign(workspace, getLink(workspace, link).subject)
  const code = codeOf(workspace, campaign, link)
  if (code === undefined) throw new Refusal(404, 'This campaign has no completion code.')
  const { own, open } = workOf(workspace, campaign, link)
  if (own.length === 0 || open.length > 0)
    throw new Refusal(409, 'The code comes once every item is rated. Reload this page to see what is left.')
  return code
}
