import { auditTab } from '@/components/audit/tab.tsx'
import { chainsView } from '@/components/chains/view.tsx'
import { ChunkWithOutputs } from '@/components/evaluation/chunk-with-outputs.tsx'
import { withOutputs } from '@/components/evaluation/row-with-outputs.tsx'
import { evaluationTab } from '@/components/evaluation/tab.tsx'
import { glossView } from '@/components/gloss/view.tsx'
import { mirrorView } from '@/components/mirror/view.tsx'
import { tableView } from '@/components/tables/view.tsx'
import type { KindView } from '../dataset/kind-view.ts'

const VIEWS: Record<string, KindView> = {
  chains: { ...chainsView, tabs: [...(chainsView.tabs ?? []), auditTab] },
  gloss: { ...glossView, Row: ChunkWithOutputs, tabs: [...(glossView.tabs ?? []), evaluationTab, auditTab] },
  mirror: mirrorView,
  table: {
    ...tableView,
    Row: withOutputs(tableView.Row),
    tabs: [...(tableView.tabs ?? []), evaluationTab, auditTab],
  },
}

export function viewOf(kind: string): KindView {
  return VIEWS[kind]!
}
