import type { ExportFormat } from '../dataset/export-formats.ts'
import { exportResponse } from '../dataset/export.ts'
import type { Dataset } from '../dataset/manifest.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { ExportChoice } from './export-options.ts'
import { exportedTable } from './export.ts'
import { getReview } from './review/builds.ts'
import { readCorrections } from './review/state.ts'
import { readVerdictRows, verdictTable } from './review/verdict-table.ts'

export async function downloadTraining(
  workspace: Workspace,
  dataset: Dataset,
  { format, ...choice }: ExportChoice & { format: ExportFormat },
): Promise<Response> {
  const table = await exportedTable(dataset, await readCorrections(workspace, dataset), choice, format)
  return exportResponse(`${dataset.name}-${choice.as}`, format, table)
}

export async function downloadVerdicts(
  workspace: Workspace,
  id: string,
  format: ExportFormat,
): Promise<Response> {
  const review = getReview(workspace, id)
  const table = verdictTable(await readVerdictRows(workspace, review))
  return exportResponse(`${review.builds[0]!.name ?? id}-verdicts`, format, table)
}
