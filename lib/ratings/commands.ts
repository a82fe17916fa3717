import { existsSync, statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { InputError } from '../base/errors.ts'
import { counted, listed } from '../base/format.ts'
import type { TableFormat } from '../base/report-table.ts'
import { type ExportFile, writeExport } from '../dataset/export-file.ts'
import { openDataset } from '../dataset/open.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import type { TaskResult } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Campaign } from './campaign.ts'
import { drawCandidates, shortfallNote } from './draw.ts'
import { ratingsTable } from './export.ts'
import { googleMqmText } from './files/google-mqm.ts'
import { type FileOptions, reportOfFile } from './from-file.ts'
import { campaignPage } from './pages.ts'
import type { RatingsReport } from './report.ts'
import { countedJudgements, readResults, realJudgements, reportOf } from './results.ts'
import { listCampaigns } from './store.ts'
import { summarise } from './summary.ts'

export async function sampleIds(options: {
  folder: string
  size: number
  seed: number
  view?: string
  stratify?: string
}): Promise<TaskResult<string[]>> {
  // Only this command needs the query engine, which is slow to load.
  const { shortlist } = await import('./candidates.ts')
  const dataset = await openDataset(options.folder)
  const candidates = await shortlist(dataset, options)
  const ids = drawCandidates(candidates, options.size, options.seed).map(({ id }) => id)
  const note = shortfallNote(ids.length, options.size)
  if (note) console.error(note)
  return { summary: ids.join('\n'), data: ids }
}

/** By id or by title. `missing` begins the error for a name that is neither. */
export function campaignNamed(
  workspace: Workspace,
  name: string,
  missing = 'There is no campaign',
): Campaign {
  const campaigns = existsSync(workspace.database) ? listCampaigns(workspace) : []
  const named = campaigns.filter(({ id, title }) => name === id || name === title)
  if (named.length === 1) return named[0]!
  const choices = listed((named.length > 0 ? named : campaigns).map(({ id, title }) => `${id} (${title})`))
  if (named.length > 1) throw new InputError(`Several campaigns have that title. Give an id: ${choices}.`)
  throw new InputError(`${missing} "${name}". The campaigns in ${workspace.root} are: ${choices || 'none'}.`)
}

export async function reportRatings(
  { ratings, format, ...options }: FileOptions & { ratings: string; format?: TableFormat },
  workspace: Workspace,
): Promise<TaskResult<RatingsReport>> {
  if (existsSync(ratings) && !statSync(ratings).isDirectory()) {
    const report = await reportOfFile(ratings, options)
    return { summary: summarise(report, format), data: report }
  }
  const { id } = campaignNamed(workspace, ratings, 'There is no file or campaign')
  if (
    options.lowerIsBetter ||
    Object.entries(options).some(([key, value]) => value && key.endsWith('Column'))
  )
    throw new InputError('A campaign knows its own columns and scale. Those options are for a file.')
  const report = reportOf(readResults(workspace, id), options.level)
  return { summary: summarise(report, format), data: report, page: campaignPage(report.campaign.id) }
}

export async function exportRatings(
  { campaign, out, overwrite }: ExportFile & { campaign: string },
  workspace: Workspace,
): Promise<TaskResult<{ path: string; rows: number }>> {
  const results = readResults(workspace, campaignNamed(workspace, campaign).id)
  let rows = realJudgements(results).length
  if (/\.tsv$/i.test(out) && results.campaign.scale === 'mqm') {
    if (existsSync(out) && !overwrite) throw new InputError(`${out} exists. Add --overwrite to replace it.`)
    await writeWholeFile(out, (draft) => writeFile(draft, googleMqmText(results)))
    rows = countedJudgements(results).filter(({ rating }) => rating.done).length
  } else await writeExport({ out, overwrite }, (format) => ratingsTable(results, format))
  return { summary: `${counted(rows, 'answer')} written to ${out}`, data: { path: out, rows } }
}
