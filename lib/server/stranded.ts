import { listed } from '../base/format.ts'
import { openDataset } from '../dataset/open.ts'
import { addedFiles } from '../dataset/staging-files.ts'
import { datasetFolder, refuseMissing } from '../workspace/datasets.ts'
import type { FindStranded } from '../workspace/stranded.ts'
import type { Workspace } from '../workspace/workspace.ts'

const findAddedFiles: FindStranded = ({ folder }, _, change) => {
  const files = change === 'delete' ? addedFiles(folder) : []
  return files.length > 0 ? [`What you put in its folder is deleted with it: ${listed(files)}.`] : []
}

const FINDERS: readonly FindStranded[] = [findAddedFiles]

/** What every part of the product says that a deletion or a rebuild would strand. */
export const findStranded = async (...change: Parameters<FindStranded>): Promise<string[]> =>
  (await Promise.all(FINDERS.map((find) => find(...change)))).flat()

/** Nothing is known of a folder that does not open. */
export async function strandedByDeleting(workspace: Workspace, name: string): Promise<string[]> {
  const folder = datasetFolder(workspace, name) ?? refuseMissing(name)
  const dataset = await openDataset(folder).catch(() => undefined)
  return dataset ? findStranded(dataset, workspace, 'delete') : []
}
