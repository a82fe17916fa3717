import type { Dataset } from '../dataset/manifest.ts'
import type { Workspace } from './workspace.ts'

export type DatasetChange = 'delete' | 'replace'

/**
 * Says, before a change to a dataset of any kind, what work of one part of the product it would strand. Each
 * sentence tells what is at stake and what becomes of it.
 */
export type FindStranded = (
  dataset: Dataset,
  workspace: Workspace,
  change: DatasetChange,
) => string[] | Promise<string[]>
