import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { Dataset } from '../dataset/manifest.ts'
import type { EvaluationHooks } from '../workspace/evaluation-hooks.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** A dataset, with what its kind says of evaluating it. */
export interface Scope {
  workspace: Workspace
  dataset: Dataset
  /** What one row is called. */
  noun: string
  hooks: EvaluationHooks
}

export async function scopeOf(
  workspace: Workspace,
  dataset: Dataset,
  kinds: readonly DatasetKind[],
): Promise<Scope> {
  const kind = kinds.find(({ name }) => name === dataset.manifest.kind)
  return { workspace, dataset, noun: kind?.noun ?? 'row', hooks: (await kind?.loadEvaluation?.()) ?? {} }
}

/** Nothing is stored for a dataset that is anywhere else. */
export function isInWorkspace({ workspace, dataset: { name, folder } }: Scope): boolean {
  const namesake = join(workspace.datasets, name)
  return existsSync(namesake) && realpathSync(namesake) === realpathSync(folder)
}
