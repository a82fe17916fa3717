import { route } from '@/lib/server/route.ts'
import { cursorOf } from '@/lib/workspace/answers/store.ts'

export const GET = route<{ id: string }>(({ params, workspace }) => ({
  cursor: cursorOf(workspace, params.id),
}))
