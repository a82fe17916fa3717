import type { Dataset, Sample } from '@/lib/dataset/manifest.ts'
import { outputsFor } from '@/lib/evaluation/row-outputs.ts'
import { evaluationScope } from '@/lib/registry/evaluation.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export async function outputsOfRow(dataset: Dataset, { id }: Sample): ReturnType<typeof outputsFor> {
  return outputsFor(await evaluationScope(openWorkspace(), dataset), [id])
}
