import { groupBy } from '../base/collections.ts'
import { InputError, messageOf } from '../base/errors.ts'
import { counted } from '../base/format.ts'
import { tableText } from '../base/report-table.ts'
import { openDataset } from '../dataset/open.ts'
import { type ReaderOptions, readerOptionsOf, tableOptions } from '../input/formats.ts'
import { openTable, requireColumns } from '../input/read.ts'
import { type Link, linkPath, listLinks } from '../workspace/links.ts'
import { parseOptions, type TaskResult } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Campaign, isReal } from './campaign.ts'
import { campaignNamed } from './commands.ts'
import { forecastOf, storeCampaign } from './create.ts'
import { openLinkOf } from './crowd.ts'
import { cellsOf } from './files/score-file.ts'
import { describeForecast } from './forecast.ts'
import { type DatasetCampaignOptions, practiceItem, type Settings } from './options.ts'
import { campaignPage } from './pages.ts'
import { shareOf, waitingShares } from './shares.ts'
import { readItems } from './store.ts'

interface CreateOptions extends Omit<DatasetCampaignOptions, 'dataset' | 'practice'>, ReaderOptions {
  folder: string
  practice?: string
  publicUrl: string
}

interface MadeLink extends Pick<Link, 'id' | 'name'> {
  path: string
  url: string
}

async function readPractice(path: string, options: ReaderOptions): Promise<Settings['practice']> {
  const columns = Object.keys(practiceItem.shape)
  const table = await openTable(path, { ...readerOptionsOf(options), expect: columns })
  requireColumns(table, ['translation', 'feedback'])
  const items: Settings['practice'] = []
  for await (const { cell, fault } of cellsOf(table)) {
    try {
      items.push(
        parseOptions(practiceItem, Object.fromEntries(columns.map((column) => [column, cell(column)]))),
      )
    } catch (error) {
      throw fault(messageOf(error))
    }
  }
  if (items.length === 0) throw new InputError(`${path} has no practice items.`)
  return items
}

export async function createFromFolder(
  { folder, practice, publicUrl, ...options }: CreateOptions,
  workspace: Workspace,
): Promise<TaskResult<Campaign & { links: MadeLink[]; openLink?: MadeLink }>> {
  // Only this command needs the query engine, which is slow to load.
  const { draftDatasetCampaign } = await import('./from-dataset.ts')
  const settings = Object.fromEntries(Object.entries(options).filter(([key]) => !(key in tableOptions)))
  const draft = await draftDatasetCampaign(workspace, await openDataset(folder), {
    ...settings,
    practice: practice ? await readPractice(practice, options) : [],
  })
  const campaign = storeCampaign(workspace, draft)
  const show = (link: Link): MadeLink => {
    const path = linkPath(link)
    return { id: link.id, name: link.name, path, url: new URL(path, publicUrl).href }
  }
  const links = listLinks(workspace, 'annotator', campaign.id).map(show)
  const open = openLinkOf(workspace, campaign.id)
  const openLink = open && show(open)
  const summary = [
    `Campaign ${campaign.id}: ${campaign.title}`,
    describeForecast(forecastOf(draft)),
    ...campaign.notes,
    ...[openLink ?? [], links].flat().map(({ name, url }) => `${name}\t${url}`),
  ].join('\n')
  return { summary, data: { ...campaign, links, openLink }, page: campaignPage(campaign.id) }
}

export interface PlannedItem {
  annotator: string
  item: string
  system: string | null
  document?: string
}

/** Who rates what, without attention checks and practice. */
export function planOf(workspace: Workspace, campaign: Campaign): PlannedItem[] {
  const items = readItems(workspace, campaign.id).filter(isReal)
  const people = [
    ...listLinks(workspace, 'annotator', campaign.id).map(({ id, name }) => ({
      name,
      share: shareOf(workspace, campaign, id),
    })),
    ...waitingShares(workspace, campaign.id).map((share, index) => ({
      name: `Open place ${index + 1}`,
      share,
    })),
  ]
  return people.flatMap(({ name, share }) =>
    items
      .filter(({ unit }) => share?.has(unit!) ?? true)
      .map(({ id, system = null, document }) => ({ annotator: name, item: id, system, document })),
  )
}

export function showPlan(
  { campaign }: { campaign: string },
  workspace: Workspace,
): TaskResult<PlannedItem[]> {
  const plan = planOf(workspace, campaignNamed(workspace, campaign))
  const people = [...groupBy(plan, ({ annotator }) => annotator)]
  const summary = tableText({
    title: `${counted(plan.length, 'rating')} planned`,
    header: ['Annotator', 'Rows', 'Items'],
    rows: people.map(([name, own]) => [name, new Set(own.map(({ item }) => item)).size, own.length]),
  })
  return { summary, data: plan }
}
