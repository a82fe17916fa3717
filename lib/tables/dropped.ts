import { existsSync, mkdirSync, realpathSync, renameSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { freePath } from '../base/files.ts'
import { type Dataset, MANIFEST_FILE } from '../dataset/manifest.ts'
import type { Destination } from '../dataset/staging.ts'
import { datasetFolder } from '../workspace/datasets.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { ImportOptions } from './options.ts'

interface Adoption {
  /** Where to build meanwhile. */
  destination: Destination
  /** Moves the dropped folder to `originals/`, and the new dataset into its place. */
  finish(built: Dataset, notes: string[]): Dataset
}

/** Undefined unless the one input is a folder that was dropped into the workspace, and is to keep its name. */
export function adoptionOf(
  { files, out, name: newName }: ImportOptions,
  workspace: Workspace,
): Adoption | undefined {
  const name = basename(resolve(files[0]!))
  const folder = datasetFolder(workspace, name)
  if (!folder || files.length > 1 || out || (newName ?? name) !== name) return undefined
  const isInput = existsSync(files[0]!) && realpathSync(files[0]!) === realpathSync(folder)
  if (!isInput || existsSync(join(folder, MANIFEST_FILE))) return undefined
  return {
    destination: { folder: join(workspace.datasets, `.${name}.imported`), overwrite: true },
    finish(built, notes) {
      const originals = join(workspace.root, 'originals')
      const kept = freePath(originals, name)
      mkdirSync(originals, { recursive: true })
      renameSync(folder, kept)
      renameSync(built.folder, folder)
      notes.push(`The folder as it was is now ${kept}.`)
      return { ...built, name, folder }
    },
  }
}
