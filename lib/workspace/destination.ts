import { dirname, join, resolve } from 'node:path'
import { InputError } from '../base/errors.ts'
import { realPathOf } from '../base/files.ts'
import { datasetPage } from '../dataset/links.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { type DestinationOptions, nameFrom } from '../dataset/options.ts'
import { ownFiles } from '../dataset/staging-files.ts'
import { checkDestination, type Destination } from '../dataset/staging.ts'
import type { TaskContext, TaskResult } from './task.ts'
import type { Workspace } from './workspace.ts'

function destinationOf(options: DestinationOptions, workspace: Workspace, inputName: string): Destination {
  const folder = options.out ?? join(workspace.datasets, options.name ?? nameFrom(inputName))
  return { folder, overwrite: options.overwrite }
}

function refuseToReplaceInputs(folder: string, inputs: readonly string[]): void {
  const replaced = ['.', 'data', ...ownFiles(folder)].map((path) => realPathOf(resolve(folder, path)))
  const input = inputs.find((path) => replaced.includes(realPathOf(path)))
  if (input === undefined) return
  throw new InputError(`Replacing ${folder} would destroy its own input, ${input}. Choose another name.`)
}

/** Where a task's dataset goes. Call it before the work, so that what is refused is refused at once. */
export async function chooseDestination(
  options: DestinationOptions,
  { workspace, inputs = [], beforeReplacing }: TaskContext,
  inputName: string,
): Promise<Destination> {
  const destination = destinationOf(options, workspace, inputName)
  if (checkDestination(destination)) {
    refuseToReplaceInputs(destination.folder, inputs)
    const earlier = await openDataset(destination.folder).catch(() => undefined)
    if (earlier) await beforeReplacing?.(earlier)
  }
  return destination
}

/** The result of a task that made a dataset. Only one in the workspace has a page. */
export function builtResult(dataset: Dataset, summary: string, workspace: Workspace): TaskResult<Dataset> {
  const page = dirname(dataset.folder) === workspace.datasets ? datasetPage(dataset.name) : undefined
  return { summary: `${summary}\n\nWritten to ${dataset.folder}`, data: dataset, page }
}
