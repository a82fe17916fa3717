import { ChainReader } from '@/components/chains/chain-reader.tsx'
import { listStyle } from '@/components/chains/list-style.ts'
import type { KindView } from '@/components/dataset/kind-view.ts'
import { ChunkReader } from '@/components/gloss/chunk-reader.tsx'
import { GlossaryPanel } from '@/components/gloss/glossary-panel.tsx'
import { TermsPanel } from '@/components/gloss/terms-panel.tsx'
import { PlainRow } from '@/components/tables/plain-row.tsx'
import { tableView } from '@/components/tables/view.tsx'
import { published } from '../catalogue.ts'
import { ReportsPanel } from '../reports-panel.tsx'
import { here } from '../router.tsx'

const VIEWS: Record<string, KindView> = {
  chains: { Row: ChainReader, listStyle },
  gloss: {
    Row: ChunkReader,
    tabs: [
      { key: 'terms', label: 'Terms', Panel: TermsPanel, leading: true, forReaders: true },
      { key: 'glossary', label: 'Glossary', Panel: GlossaryPanel, leading: true, forReaders: true },
    ],
  },
  table: tableView,
}

/** What needs no workspace, and the reports of the dataset that is open. */
export function viewOf(kind: string): KindView {
  const view: KindView = VIEWS[kind] ?? { Row: PlainRow }
  const { reports } = published(decodeURIComponent(here().path.split('/')[2]!))
  if (reports.length === 0) return view
  return {
    ...view,
    tabs: [...(view.tabs ?? []), { key: 'reports', label: 'Reports', Panel: ReportsPanel, forReaders: true }],
  }
}
