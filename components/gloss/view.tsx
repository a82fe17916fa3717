import type { KindView } from '@/components/dataset/kind-view.ts'
import { ApplyPanel } from './apply-panel.tsx'
import { ChunkReader } from './chunk-reader.tsx'
import { ExportPanel } from './export-panel.tsx'
import { GlossaryPanel } from './glossary-panel.tsx'
import { ReviewPanel } from './owner/review-panel.tsx'
import { TermsPanel } from './terms-panel.tsx'

export const glossView: KindView = {
  Row: ChunkReader,
  tabs: [
    { key: 'terms', label: 'Terms', Panel: TermsPanel, leading: true, forReaders: true },
    { key: 'glossary', label: 'Glossary', Panel: GlossaryPanel, leading: true, forReaders: true },
    { key: 'review', label: 'Review', Panel: ReviewPanel },
    { key: 'training', label: 'Training files', Panel: ExportPanel },
    { key: 'apply', label: 'New English', Panel: ApplyPanel },
  ],
}
