import { Refusal } from '../base/errors.ts'
import { type Database, openDatabase, type Schema } from '../workspace/database.ts'
import { LINKS } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Campaign, StoredItem } from './campaign.ts'
import type { CampaignChange } from './options.ts'

const CAMPAIGNS: Schema = {
  part: 'campaigns',
  migrations: [
    `CREATE TABLE campaigns (id TEXT PRIMARY KEY, campaign TEXT NOT NULL) STRICT;
     CREATE TABLE campaign_items (
       campaign TEXT NOT NULL REFERENCES campaigns,
       key TEXT NOT NULL,
       item TEXT NOT NULL,
       PRIMARY KEY (campaign, key)
     ) STRICT`,
  ],
}

export const campaignDatabase = (workspace: Workspace): Database => openDatabase(workspace, LINKS, CAMPAIGNS)

function select<Value>(workspace: Workspace, sql: string, ...values: string[]): Value[] {
  const rows = campaignDatabase(workspace).all<{ json: string }>(sql, ...values)
  return rows.map(({ json }) => JSON.parse(json) as Value)
}

export function insertCampaign(workspace: Workspace, campaign: Campaign, items: readonly StoredItem[]): void {
  const database = campaignDatabase(workspace)
  database.transaction(() => {
    database.run('INSERT INTO campaigns VALUES (?, ?)', campaign.id, JSON.stringify(campaign))
    for (const item of items) {
      database.run('INSERT INTO campaign_items VALUES (?, ?, ?)', campaign.id, item.key, JSON.stringify(item))
    }
  })
}

/** The newest first. */
export function listCampaigns(workspace: Workspace): Campaign[] {
  return select(workspace, 'SELECT campaign AS json FROM campaigns ORDER BY rowid DESC')
}

export function findCampaign(workspace: Workspace, id: string): Campaign | undefined {
  return select<Campaign>(workspace, 'SELECT campaign AS json FROM campaigns WHERE id = ?', id)[0]
}

export function getCampaign(workspace: Workspace, id: string): Campaign {
  const campaign = findCampaign(workspace, id)
  if (!campaign) throw new Refusal(404, `There is no campaign ${id}.`)
  return campaign
}

/** The items and the scale never change, since ratings were given on them. */
export function updateCampaign(
  workspace: Workspace,
  id: string,
  change: Partial<Pick<Campaign, 'title' | 'instructions' | 'closedAt' | 'archived'>>,
): Campaign {
  const database = campaignDatabase(workspace)
  return database.transaction(() => {
    const campaign = { ...getCampaign(workspace, id), ...change }
    database.run('UPDATE campaigns SET campaign = ? WHERE id = ?', JSON.stringify(campaign), id)
    return campaign
  })
}

/** Archiving closes a campaign, and reopening takes it out of the archive. */
export function changeCampaign(
  workspace: Workspace,
  id: string,
  { closed, ...change }: CampaignChange,
): Campaign {
  if (closed === false) return updateCampaign(workspace, id, { ...change, closedAt: null, archived: false })
  const { closedAt } = getCampaign(workspace, id)
  const closes = closedAt === null && (closed || change.archived)
  return updateCampaign(workspace, id, { ...change, ...(closes && { closedAt: Date.now() }) })
}

/** In the order drawn, with the attention checks last. */
export function readItems(workspace: Workspace, campaign: string): StoredItem[] {
  return select(
    workspace,
    'SELECT item AS json FROM campaign_items WHERE campaign = ? ORDER BY rowid',
    campaign,
  )
}

/** The items of the first row drawn, of which there are at most `limit`. */
export function readFirstRow(workspace: Workspace, campaign: string, limit: number): StoredItem[] {
  const sql = `SELECT item AS json FROM campaign_items WHERE campaign = ? ORDER BY rowid LIMIT ${limit}`
  const items = select<StoredItem>(workspace, sql, campaign)
  return items.filter(({ id, checkOf }) => id === items[0]!.id && !checkOf)
}

/** With the attention checks. */
export function countItems(workspace: Workspace, campaign: string): number {
  const sql = 'SELECT count(*) AS count FROM campaign_items WHERE campaign = ?'
  return campaignDatabase(workspace).get<{ count: number }>(sql, campaign)!.count
}

export function findItem(workspace: Workspace, campaign: string, key: string): StoredItem | undefined {
  const sql = 'SELECT item AS json FROM campaign_items WHERE campaign = ? AND key = ?'
  return select<StoredItem>(workspace, sql, campaign, key)[0]
}
