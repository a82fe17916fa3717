import type { KindView } from '@/components/dataset/kind-view.ts'
import { ChainWithOutputs } from '@/components/evaluation/chain-with-outputs.tsx'
import { evaluationTab } from '@/components/evaluation/tab.tsx'
import { listStyle } from './list-style.ts'

export const chainsView: KindView = { Row: ChainWithOutputs, listStyle, tabs: [evaluationTab] }
