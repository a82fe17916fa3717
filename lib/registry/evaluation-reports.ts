// What the app asks of an evaluation. It takes and gives plain data, since it runs in a background process.
import type { z } from 'zod'
import type { Dataset } from '../dataset/manifest.ts'
import { draftSystemsCampaign } from '../evaluation/campaign.ts'
import { type Comparison, systemIndex } from '../evaluation/comparison.ts'
import { compareStored } from '../evaluation/contestants.ts'
import { type Contrast, contrast } from '../evaluation/contrast.ts'
import { type Example, flaggedExamples } from '../evaluation/examples.ts'
import { exportOutputs } from '../evaluation/export.ts'
import type {
  campaignOptions,
  ComparisonOptions,
  contrastOptions,
  flaggedOptions,
} from '../evaluation/options.ts'
import type { EvaluationReport } from '../evaluation/report-types.ts'
import { reportOn } from '../evaluation/report.ts'
import type { Campaign } from '../ratings/campaign.ts'
import { type Forecast, forecastOf, storeCampaign } from '../ratings/create.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { evaluationScope } from './evaluation.ts'

export { exportStranded } from '../evaluation/export.ts'

type Request<Schema extends z.ZodType> = [workspace: Workspace, dataset: Dataset, options: z.output<Schema>]

async function compared(
  workspace: Workspace,
  dataset: Dataset,
  options: ComparisonOptions,
): Promise<Comparison> {
  return compareStored(await evaluationScope(workspace, dataset), options)
}

export async function report(
  workspace: Workspace,
  dataset: Dataset,
  options: ComparisonOptions,
): Promise<EvaluationReport> {
  return reportOn(await compared(workspace, dataset, options))
}

export async function pair(
  ...[workspace, dataset, options]: Request<typeof contrastOptions>
): Promise<Contrast> {
  return contrast(await compared(workspace, dataset, options), options.pair, options)
}

export async function flagged(
  ...[workspace, dataset, options]: Request<typeof flaggedOptions>
): Promise<Example[]> {
  const comparison = await compared(workspace, dataset, options)
  return flaggedExamples(comparison, systemIndex(comparison, options.of), options.flag, options.size)
}

export async function campaign(
  ...[workspace, dataset, options]: Request<typeof campaignOptions>
): Promise<Campaign> {
  return storeCampaign(
    workspace,
    await draftSystemsCampaign(await compared(workspace, dataset, options), options),
  )
}

export async function campaignForecast(
  ...[workspace, dataset, options]: Request<typeof campaignOptions>
): Promise<Forecast> {
  return forecastOf(await draftSystemsCampaign(await compared(workspace, dataset, options), options))
}

export async function download(workspace: Workspace, dataset: Dataset, id: string): Promise<Response> {
  return exportOutputs(await evaluationScope(workspace, dataset), id)
}
