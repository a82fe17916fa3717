import { chainsView } from '@/components/chains/view.tsx'
import { ChunkWithOutputs } from '@/components/evaluation/chunk-with-outputs.tsx'
import { evaluationTab } from '@/components/evaluation/tab.tsx'
import { glossView } from '@/components/gloss/view.tsx'
import { mirrorView } from '@/components/mirror/view.tsx'
import { tableView } from '@/components/tables/view.tsx'
import type { KindView } from '../dataset/kind-view.ts'

const VIEWS: Record<string, KindView> = {
  chains: chainsView,
  gloss: { ...glossView, Row: ChunkWithOutputs, tabs: [...(glossView.tabs ?? []), evaluationTab] },
  mirror: mirrorView,
  table: tableView,
}

export function viewOf(kind: string): KindView {
  return VIEWS[kind]!
}
