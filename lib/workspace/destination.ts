import { dirname, join } from 'node:path'
import { datasetPage } from '../dataset/links.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { type DestinationOptions, nameFrom } from '../dataset/options.ts'
import type { Destination } from '../dataset/staging.ts'
import type { TaskResult } from './task.ts'
import type { Workspace } from './workspace.ts'

export function destinationOf(
  options: DestinationOptions,
  workspace: Workspace,
  inputName: string,
): Destination {
  const folder = options.out ?? join(workspace.datasets, options.name ?? nameFrom(inputName))
  return { folder, overwrite: options.overwrite }
}

/** The result of a task that made a dataset. Only one in the workspace has a page. */
export function builtResult(dataset: Dataset, summary: string, workspace: Workspace): TaskResult<Dataset> {
  const page = dirname(dataset.folder) === workspace.datasets ? datasetPage(dataset.name) : undefined
  return { summary: `${summary}\n\nWritten to ${dataset.folder}`, data: dataset, page }
}
