import { z } from 'zod'
import { getCampaign } from '@/lib/ratings/store.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { createLink, listLinks, personName, showLink } from '@/lib/workspace/links.ts'

export const GET = route<{ id: string }>(({ params, workspace }) =>
  listLinks(workspace, 'annotator', getCampaign(workspace, params.id).id).map(showLink),
)

export const POST = route<{ id: string }>(async ({ request, params, workspace }) => {
  const { name } = await readBody(request, z.strictObject({ name: personName.optional() }))
  return showLink(createLink(workspace, 'annotator', getCampaign(workspace, params.id).id, name))
})
