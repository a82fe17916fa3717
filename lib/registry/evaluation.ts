import type { Dataset } from '../dataset/manifest.ts'
import { type Scope, scopeOf } from '../evaluation/scope.ts'
import { defineEvaluateTask, defineTranslateTask } from '../evaluation/tasks.ts'
import type { FindStranded } from '../workspace/stranded.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { KINDS } from './kinds.ts'

export const evaluateTask = defineEvaluateTask(KINDS)
export const translateTask = defineTranslateTask(KINDS)

export const evaluationScope = (workspace: Workspace, dataset: Dataset): Promise<Scope> =>
  scopeOf(workspace, dataset, KINDS)

export const findStrandedOutputs: FindStranded = async (dataset, workspace, change) => {
  const { strandedBy } = await import('../evaluation/stranded.ts')
  return strandedBy(await evaluationScope(workspace, dataset), change)
}
