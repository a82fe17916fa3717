import type { ReactNode } from 'react'
import type { DatasetProps, DatasetTab } from '@/components/dataset/kind-view.ts'
import { Empty } from '@/components/ui/status.tsx'
import { attachedSystems } from '@/lib/evaluation/attached.ts'
import { referencesOf, systemsInto, targetsOf } from '@/lib/evaluation/direction.ts'
import { EVALUATION_TAB } from '@/lib/evaluation/pages.ts'
import { evaluationScope } from '@/lib/registry/evaluation.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { EvaluationPanel } from './panel.tsx'
import type { Offer } from './use-choice.ts'

async function Panel({ dataset }: DatasetProps): Promise<ReactNode> {
  const scope = await evaluationScope(openWorkspace(), dataset)
  const { noun, hooks } = scope
  const attached = await attachedSystems(scope)
  const offer: Offer = {
    noun,
    targets: targetsOf(scope).map((target) => ({
      target,
      references: referencesOf(dataset.manifest, target),
      systems: systemsInto(scope, target, attached),
    })),
    usualFacet: hooks.groups?.column,
    outside: hooks.range?.outside,
    inputs: hooks.inputs?.columns,
    hasLines: hooks.hasLines,
  }
  if (offer.targets.length > 0) return <EvaluationPanel dataset={dataset} offer={offer} />
  return (
    <Empty title="There is nothing to score against">
      An evaluation needs a source and a reference. Import the table again, and say which columns they are.
    </Empty>
  )
}

export const evaluationTab: DatasetTab = { key: EVALUATION_TAB, label: 'Evaluation', Panel }
