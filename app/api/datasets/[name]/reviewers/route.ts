import { requireGloss } from '@/lib/gloss/read.ts'
import { overviewOf } from '@/lib/gloss/review/overview.ts'
import { changeReview, changeSchema, invitationSchema, inviteReviewer } from '@/lib/gloss/review/owner.ts'
import { requireDataset } from '@/lib/server/datasets.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { showLink } from '@/lib/workspace/links.ts'

export const GET = route<{ name: string }>(async ({ params, workspace }) =>
  overviewOf(workspace, requireGloss(await requireDataset(workspace, params.name))),
)

export const POST = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = requireGloss(await requireDataset(workspace, params.name))
  return showLink(await inviteReviewer(workspace, dataset, await readBody(request, invitationSchema)))
})

export const PATCH = route<{ name: string }>(async ({ request, params, workspace }) => {
  const dataset = requireGloss(await requireDataset(workspace, params.name))
  return changeReview(workspace, dataset, await readBody(request, changeSchema))
})
