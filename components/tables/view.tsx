import type { KindView } from '@/components/dataset/kind-view.ts'
import { PlainRow } from './plain-row.tsx'

export const tableView: KindView = { Row: PlainRow }
