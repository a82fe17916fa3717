import { currentReader } from '@/components/workspace/current-reader.ts'
import type { Dataset, Sample } from '@/lib/dataset/manifest.ts'
import { outputsFor } from '@/lib/evaluation/row-outputs.ts'
import { evaluationScope } from '@/lib/registry/evaluation.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

/** Systems' outputs are no part of the dataset, so a reader is shown none. */
export async function outputsOfRow(dataset: Dataset, { id }: Sample): ReturnType<typeof outputsFor> {
  if (await currentReader()) return { found: [], failures: [] }
  return outputsFor(await evaluationScope(openWorkspace(), dataset), [id])
}
