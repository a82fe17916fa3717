import { assignmentOf, receiveRatings } from '@/lib/ratings/annotator.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { deliverySchema } from '@/lib/workspace/answers/store.ts'

export const GET = route<{ link: string }>(({ params, workspace }) => assignmentOf(workspace, params.link))

export const POST = route<{ link: string }>(async ({ request, params, workspace }) =>
  receiveRatings(workspace, params.link, await readBody(request, deliverySchema)),
)
