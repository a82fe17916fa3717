import { campaignOptions } from '@/lib/evaluation/options.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { reports } from '../../reports.ts'

export const POST = route<{ name: string }>(async ({ request, params, workspace }) =>
  reports.campaignForecast(
    workspace,
    await requireDataset(workspace, params.name),
    await readBody(request, campaignOptions),
  ),
)
