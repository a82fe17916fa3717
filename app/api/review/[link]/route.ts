import { currentHash, receiveRulings } from '@/lib/gloss/review/reviewer.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { deliverySchema } from '@/lib/workspace/answers/store.ts'

export const GET = route<{ link: string }>(async ({ params, workspace }) => ({
  hash: await currentHash(workspace, params.link),
}))

export const POST = route<{ link: string }>(async ({ request, params, workspace }) =>
  receiveRulings(workspace, params.link, await readBody(request, deliverySchema)),
)
