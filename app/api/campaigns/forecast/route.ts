import { campaignViews } from '@/lib/ratings/background.ts'
import { datasetCampaignOptions } from '@/lib/ratings/options.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readBody, route } from '@/lib/server/route.ts'

export const POST = route(async ({ request, workspace }) => {
  const { dataset: name, ...options } = await readBody(request, datasetCampaignOptions)
  return campaignViews.forecast(workspace, await requireDataset(workspace, name), options)
})
