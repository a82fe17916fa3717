import { existsSync, statSync } from 'node:fs'
import { InputError } from '../base/errors.ts'
import { counted, listed } from '../base/format.ts'
import type { TableFormat } from '../base/report-table.ts'
import { type ExportFile, writeExport } from '../dataset/export-file.ts'
import { openDataset } from '../dataset/open.ts'
import type { TableOptions } from '../input/read.ts'
import type { Level } from '../metrics/agreement.ts'
import type { TaskResult } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { drawCandidates, shortfallNote } from './create.ts'
import { ratingsTable } from './export.ts'
import { reportOfFile } from './from-file.ts'
import { campaignPage } from './pages.ts'
import type { RatingsReport } from './report.ts'
import { readResults, realJudgements, reportOf, type Results } from './results.ts'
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
function resultsNamed(workspace: Workspace, name: string, missing: string): Results {
  const campaigns = existsSync(workspace.database) ? listCampaigns(workspace) : []
  const named = campaigns.filter(({ id, title }) => name === id || name === title)
  if (named.length === 1) return readResults(workspace, named[0]!.id)
  const choices = listed((named.length > 0 ? named : campaigns).map(({ id, title }) => `${id} (${title})`))
  if (named.length > 1) throw new InputError(`Several campaigns have that title. Give an id: ${choices}.`)
  throw new InputError(`${missing} "${name}". The campaigns in ${workspace.root} are: ${choices || 'none'}.`)
}

export async function reportRatings(
  { ratings, format, ...options }: TableOptions & { ratings: string; level?: Level; format?: TableFormat },
  workspace: Workspace,
): Promise<TaskResult<RatingsReport>> {
  if (existsSync(ratings) && !statSync(ratings).isDirectory()) {
    const report = await reportOfFile(ratings, options)
    return { summary: summarise(report, format), data: report }
  }
  const report = reportOf(resultsNamed(workspace, ratings, 'There is no file or campaign'), options.level)
  return { summary: summarise(report, format), data: report, page: campaignPage(report.campaign.id) }
}

export async function exportRatings(
  { campaign, out, overwrite }: ExportFile & { campaign: string },
  workspace: Workspace,
): Promise<TaskResult<{ path: string; rows: number }>> {
  const results = resultsNamed(workspace, campaign, 'There is no campaign')
  await writeExport({ out, overwrite }, (format) => ratingsTable(results, format))
  const rows = realJudgements(results).length
  return { summary: `${counted(rows, 'answer')} written to ${out}`, data: { path: out, rows } }
}
