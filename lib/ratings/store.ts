import { Refusal } from '../base/errors.ts'
import { type Database, openDatabase, type Schema } from '../workspace/database.ts'
import { LINKS } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Campaign, isReal, type StoredItem } from './campaign.ts'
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
    `ALTER TABLE campaign_items ADD COLUMN unit INTEGER;
     CREATE INDEX campaign_items_by_unit ON campaign_items (campaign, unit);
     CREATE TABLE campaign_shares (
       campaign TEXT NOT NULL REFERENCES campaigns,
       link TEXT UNIQUE REFERENCES links,
       units TEXT NOT NULL
     ) STRICT;
     CREATE TABLE campaign_visitors (
       campaign TEXT NOT NULL REFERENCES campaigns,
       visitor TEXT NOT NULL,
       link TEXT NOT NULL REFERENCES links,
       joined_at INTEGER NOT NULL,
       PRIMARY KEY (campaign, visitor)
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
      const values = [campaign.id, item.key, JSON.stringify(item), item.unit ?? null]
      database.run('INSERT INTO campaign_items VALUES (?, ?, ?, ?)', ...values)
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
  change: Partial<Pick<Campaign, 'title' | 'instructions' | 'closedAt' | 'archived' | 'crowd' | 'leftOut'>>,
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

/** In the order drawn, with the attention checks and the practice items last. `units` keeps to some. */
export function readItems(workspace: Workspace, campaign: string, units?: Iterable<number>): StoredItem[] {
  const sql = (condition: string): string =>
    `SELECT item AS json FROM campaign_items WHERE campaign = ? ${condition} ORDER BY rowid`
  if (!units) return select(workspace, sql(''), campaign)
  return select(
    workspace,
    sql('AND unit IN (SELECT value FROM json_each(?))'),
    campaign,
    JSON.stringify([...units]),
  )
}

/** The items of the first row drawn, of which there are at most `limit`. */
export function readFirstRow(workspace: Workspace, campaign: string, limit: number): StoredItem[] {
  const sql = `SELECT item AS json FROM campaign_items WHERE campaign = ? ORDER BY rowid LIMIT ${limit}`
  const items = select<StoredItem>(workspace, sql, campaign)
  return items.filter((item) => item.id === items[0]!.id && isReal(item))
}

/** Each item's unit by its key, without reading any text. */
export function readUnits(workspace: Workspace, campaign: string): Map<string, number> {
  const sql = 'SELECT key, coalesce(unit, 0) AS unit FROM campaign_items WHERE campaign = ?'
  const rows = campaignDatabase(workspace).all<{ key: string; unit: number }>(sql, campaign)
  return new Map(rows.map(({ key, unit }) => [key, unit]))
}

export function findItem(workspace: Workspace, campaign: string, key: string): StoredItem | undefined {
  const sql = 'SELECT item AS json FROM campaign_items WHERE campaign = ? AND key = ?'
  return select<StoredItem>(workspace, sql, campaign, key)[0]
}
