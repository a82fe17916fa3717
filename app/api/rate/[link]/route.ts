import { assignmentOf } from '@/lib/ratings/annotator.ts'
import { route } from '@/lib/server/route.ts'

// Answers are posted to this path too, and lib/server/deliveries.ts takes them.
export const GET = route<{ link: string }>(({ params, workspace }) => assignmentOf(workspace, params.link))
