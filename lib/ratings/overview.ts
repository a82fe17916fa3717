import { listLinks } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Campaign } from './campaign.ts'
import { totalProgress } from './progress.ts'
import { workOf } from './shares.ts'
import { listCampaigns, readFirstRow, readUnits } from './store.ts'

/** What a list shows of a campaign. */
export interface Overview {
  campaign: Campaign
  /** The source's language, then the translations'. */
  languages: string[]
  systems: string[]
  items: number
  annotators: number
  done: number
  total: number
}

export function overviewOf(workspace: Workspace, campaign: Campaign): Overview {
  const units = readUnits(workspace, campaign.id)
  const items = units.size
  const row = readFirstRow(workspace, campaign.id, Math.ceil(items / campaign.size))
  const progress = listLinks(workspace, 'annotator', campaign.id).map(({ id, revokedAt }) => {
    const { own, open } = workOf(workspace, campaign, id, units)
    return { revoked: revokedAt !== null, done: own.length - open.length, total: own.length }
  })
  return {
    campaign,
    languages: [row[0]!.source.language, ...new Set(row.map(({ translation }) => translation.language))],
    systems: row.flatMap(({ system }) => system ?? []),
    items,
    annotators: progress.length,
    ...totalProgress(progress),
  }
}

export function listOverviews(workspace: Workspace): Overview[] {
  return listCampaigns(workspace).map((campaign) => overviewOf(workspace, campaign))
}
