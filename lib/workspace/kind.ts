import type { LayoutFinder } from '../dataset/layout.ts'
import type { Dataset } from '../dataset/manifest.ts'
import type { EvaluationHooks } from './evaluation-hooks.ts'
import type { Task, TaskContext } from './task.ts'

/** A kind of dataset. Like a task's `run`, its functions import their code when called. */
export interface DatasetKind {
  /** As the manifest spells it. */
  name: string
  label: string
  /** What one row is called. */
  noun: string
  tasks: readonly Task[]
  /** Yields each way in which the rows break this kind's rules. */
  findProblems?(dataset: Dataset, context: TaskContext): Promise<AsyncIterable<string>>
  /** Loads what recognises a table that has this kind's columns, so that an import opens as this kind. */
  loadLayout?(): Promise<LayoutFinder>
  /** Loads what this kind adds to the scoring of systems. The app calls it too, so its import is bundled. */
  loadEvaluation?(): Promise<EvaluationHooks>
  /** Adds this kind's example to a new workspace. */
  buildDemo?(context: TaskContext): Promise<unknown>
}
