import type { KindView } from '@/components/dataset/kind-view.ts'
import { DocumentReader } from './document-reader.tsx'
import { PlainRow } from './plain-row.tsx'

export const tableView: KindView = {
  Row: PlainRow,
  Document: DocumentReader,
  listStyle: ({ manifest }) => ({ sideBySide: manifest.texts.length > 0 }),
}
