import { campaignViews } from '@/lib/ratings/background.ts'
import { campaignChange } from '@/lib/ratings/options.ts'
import { changeCampaign } from '@/lib/ratings/store.ts'
import { readBody, route } from '@/lib/server/route.ts'

export const GET = route<{ id: string }>(({ params, workspace }) =>
  campaignViews.reportResponse(workspace, params.id),
)

export const PATCH = route<{ id: string }>(async ({ request, params, workspace }) =>
  changeCampaign(workspace, params.id, await readBody(request, campaignChange)),
)
