import { strandedDecisions } from '../audit/decisions.ts'
import { messageOf } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { openDataset } from '../dataset/open.ts'
import { addedFiles } from '../dataset/staging-files.ts'
import { findStranded as findStrandedVerdicts } from '../gloss/stranded.ts'
import { findStrandedOutputs } from '../registry/evaluation.ts'
import { datasetFolder, refuseMissing } from '../workspace/datasets.ts'
import type { FindStranded } from '../workspace/stranded.ts'
import type { Workspace } from '../workspace/workspace.ts'

const findAddedFiles: FindStranded = ({ folder }, _, change) => {
  const files = change === 'delete' ? addedFiles(folder) : []
  return files.length > 0 ? [`What you put in its folder is deleted with it: ${listed(files)}.`] : []
}

const FINDERS: readonly FindStranded[] = [
  findStrandedVerdicts,
  findStrandedOutputs,
  strandedDecisions,
  findAddedFiles,
]

/** What every part of the product says that a deletion or a rebuild would strand. */
export async function findStranded(...change: Parameters<FindStranded>): Promise<string[]> {
  const found = await Promise.allSettled(FINDERS.map(async (find) => find(...change)))
  // A damaged dataset must not stand in the way of its own deletion or rebuild.
  const sentences = found.flatMap((outcome) =>
    outcome.status === 'fulfilled'
      ? outcome.value
      : `Work on it could not be counted: ${messageOf(outcome.reason)}`,
  )
  return [...new Set(sentences)]
}

/** Nothing is known of a folder that does not open. */
export async function strandedByDeleting(workspace: Workspace, name: string): Promise<string[]> {
  const folder = datasetFolder(workspace, name) ?? refuseMissing(name)
  const dataset = await openDataset(folder).catch(() => undefined)
  return dataset ? findStranded(dataset, workspace, 'delete') : []
}
