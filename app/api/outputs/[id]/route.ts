import { removeOrphan } from '@/lib/evaluation/stranded.ts'
import { route } from '@/lib/server/route.ts'
import { reports } from '../../datasets/[name]/evaluation/reports.ts'

export const GET = route<{ id: string }>(({ params, workspace }) =>
  reports.exportStranded(workspace, params.id),
)

export const DELETE = route<{ id: string }>(({ params, workspace }) => removeOrphan(workspace, params.id))
