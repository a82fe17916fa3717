import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '../base/errors.ts'
import { type Dataset, MANIFEST_FILE } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { kindNamed } from '../registry/kinds.ts'
import { datasetFolder, datasetNames, refuseMissing } from '../workspace/datasets.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** A folder in `datasets/` that does not open, with the reason. */
export interface UnreadableDataset {
  name: string
  problem: string
  /** It has no manifest, as a folder from Hugging Face has none, so an import would make it a dataset. */
  importable: boolean
}

/** Refuses a dataset of a kind that this release cannot show. */
export async function findDataset(workspace: Workspace, name: string): Promise<Dataset | undefined> {
  const folder = datasetFolder(workspace, name)
  if (!folder) return undefined
  const dataset = await openDataset(folder)
  kindNamed(dataset.manifest.kind)
  return dataset
}

export async function requireDataset(workspace: Workspace, name: string): Promise<Dataset> {
  return (await findDataset(workspace, name)) ?? refuseMissing(name)
}

export async function listDatasets(workspace: Workspace): Promise<(Dataset | UnreadableDataset)[]> {
  const found = await Promise.all(
    datasetNames(workspace).map((name) =>
      findDataset(workspace, name).catch((error) => ({
        name,
        problem: messageOf(error),
        importable: !existsSync(join(workspace.datasets, name, MANIFEST_FILE)),
      })),
    ),
  )
  return found.filter((entry) => entry !== undefined)
}

/** Without the folders that do not open. */
export async function listReadable(workspace: Workspace): Promise<Dataset[]> {
  return (await listDatasets(workspace)).filter((entry) => 'manifest' in entry)
}
