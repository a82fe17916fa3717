import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { Refusal } from '../base/errors.ts'
import { isFolder } from '../base/files.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { datasetName } from '../dataset/options.ts'
import { recoverInterruptedBuilds } from '../dataset/staging.ts'
import { moveReaders, unshare } from './readers.ts'
import { parseOptions } from './task.ts'
import type { Workspace } from './workspace.ts'

const DELETED = '.deleted-'

/** The folder of a dataset, or undefined if the workspace has none by that name. */
export function datasetFolder(workspace: Workspace, name: string): string | undefined {
  if (name !== basename(name) || !/^[^.\0][^\0]{0,254}$/.test(name)) return undefined
  const folder = join(workspace.datasets, name)
  return isFolder(folder) ? folder : undefined
}

export function datasetNames(workspace: Workspace): string[] {
  const names = existsSync(workspace.datasets) ? readdirSync(workspace.datasets).sort() : []
  return names.filter((name) => datasetFolder(workspace, name))
}

/** The workspace's datasets, without the folders that do not open. */
export async function openDatasets(workspace: Workspace): Promise<Dataset[]> {
  const opened = await Promise.allSettled(
    datasetNames(workspace).map((name) => openDataset(join(workspace.datasets, name))),
  )
  return opened.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []))
}

export function refuseMissing(name: string): never {
  throw new Refusal(404, `There is no dataset "${name}".`)
}

export function renameDataset(workspace: Workspace, name: string, newName: string): void {
  const folder = datasetFolder(workspace, name) ?? refuseMissing(name)
  const target = join(
    workspace.datasets,
    parseOptions(z.object({ name: datasetName }), { name: newName }).name,
  )
  if (target === folder) return
  if (existsSync(target)) throw new Refusal(409, `There is already a dataset "${newName}".`)
  renameSync(folder, target)
  moveReaders(workspace, name, newName)
}

/** Ratings and corrections are in the database, with the text that they were made on, so they stay. */
export async function deleteDataset(workspace: Workspace, name: string): Promise<void> {
  // Hidden first, so that an interruption never leaves half a dataset on show.
  const hidden = join(workspace.datasets, DELETED + randomUUID())
  renameSync(datasetFolder(workspace, name) ?? refuseMissing(name), hidden)
  // Or they would read the next dataset to take the name.
  unshare(workspace, name)
  await rm(hidden, { recursive: true, force: true })
}

/** Clears what a killed build or deletion left in the workspace. */
export function clearLeftovers({ datasets }: Workspace): void {
  if (!existsSync(datasets)) return
  recoverInterruptedBuilds(datasets)
  for (const name of readdirSync(datasets))
    if (name.startsWith(DELETED)) rmSync(join(datasets, name), { recursive: true, force: true })
}
