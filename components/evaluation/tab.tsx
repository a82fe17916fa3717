import type { ReactNode } from 'react'
import type { DatasetProps, DatasetTab } from '@/components/dataset/kind-view.ts'
import { EVALUATION_TAB } from '@/lib/evaluation/pages.ts'
import { attachedSystems } from '@/lib/evaluation/store.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { EvaluationPanel } from './panel.tsx'

function Panel({ dataset }: DatasetProps): ReactNode {
  return <EvaluationPanel dataset={dataset} attached={attachedSystems(openWorkspace(), dataset)} />
}

export const evaluationTab: DatasetTab = { key: EVALUATION_TAB, label: 'Evaluation', Panel }
