import { z } from 'zod'
import { addAnnotator } from '@/lib/ratings/shares.ts'
import { getCampaign } from '@/lib/ratings/store.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { listLinks, personName, showLink } from '@/lib/workspace/links.ts'

export const GET = route<{ id: string }>(({ params, workspace }) =>
  listLinks(workspace, 'annotator', getCampaign(workspace, params.id).id).map(showLink),
)

export const POST = route<{ id: string }>(async ({ request, params, workspace }) => {
  const { name } = await readBody(request, z.strictObject({ name: personName.optional() }))
  return showLink(addAnnotator(workspace, getCampaign(workspace, params.id).id, name))
})
