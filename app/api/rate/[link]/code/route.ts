import { earnedCode } from '@/lib/ratings/crowd.ts'
import { route } from '@/lib/server/route.ts'

export const GET = route<{ link: string }>(({ params, workspace }) => ({
  code: earnedCode(workspace, params.link),
}))
