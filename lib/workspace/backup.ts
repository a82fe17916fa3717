import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { basename, relative, resolve, sep } from 'node:path'
import { InputError } from '../base/errors.ts'
import { isFolder, isWithin } from '../base/files.ts'
import { writeFolder } from '../dataset/staging.ts'
import { openDatabase } from './database.ts'
import { datasetNames, openDatasets } from './datasets.ts'
import type { TaskResult } from './task.ts'
import { openWorkspace, type Workspace } from './workspace.ts'

/** The live database is copied by SQLite. The rest is secret, unfinished, or can be downloaded or computed again. */
const LEFT_OUT =
  /^(hexapla\.sqlite(-wal|-shm|-server)?|owner-token|uploads|jobs|cache\/(models|scores)|cache\/answers\/.*\..*|datasets\/\..*)$/
const DATASETS = /^(datasets|originals)$/

async function datasetVersions(workspace: Workspace): Promise<string> {
  const hashes = (await openDatasets(workspace)).map(({ name, manifest }) => [name, manifest.hash])
  return JSON.stringify([datasetNames(workspace), hashes])
}

async function copyFiles(workspace: Workspace, copy: Workspace, withDatasets: boolean): Promise<void> {
  const filter = (source: string): boolean => {
    const path = relative(workspace.root, source).replaceAll(sep, '/')
    return !LEFT_OUT.test(path) && (withDatasets || !DATASETS.test(path))
  }
  const before = await datasetVersions(workspace)
  const refuseIfChanged = async (): Promise<void> => {
    if (!withDatasets || before === (await datasetVersions(workspace))) return
    throw new InputError('The datasets changed while they were being copied. Run the backup again.')
  }
  // A copy that fails for a vanished file has the same cause.
  await cp(workspace.root, copy.root, {
    recursive: true,
    dereference: true,
    preserveTimestamps: true,
    filter,
  }).finally(refuseIfChanged)
  // Without this folder, the copy would be taken for a new workspace and given the demo.
  mkdirSync(copy.datasets, { recursive: true })
}

/** The copy is itself a workspace, so to restore it is to serve it. It appears whole or not at all. */
export async function backUp(
  workspace: Workspace,
  options: { folder: string; datasets: boolean },
): Promise<TaskResult<{ folder: string }>> {
  const folder = resolve(options.folder)
  if (!existsSync(workspace.database) && !existsSync(workspace.datasets)) {
    throw new InputError(`${workspace.root} is not a workspace. Name yours with --data.`)
  }
  if (isWithin(folder, workspace.root)) {
    throw new InputError(`A backup belongs outside the workspace, but ${folder} is inside it.`)
  }
  if (existsSync(folder) && (!isFolder(folder) || readdirSync(folder).length > 0)) {
    throw new InputError(`${basename(folder)} is not an empty folder. A backup goes into a new one.`)
  }
  await writeFolder({ folder, overwrite: false }, async (staging) => {
    const copy = openWorkspace(staging)
    // First, since a file is written before the row that names it.
    openDatabase(workspace).copyTo(copy.database)
    await copyFiles(workspace, copy, options.datasets)
  })
  return {
    summary: `Backed up to ${folder}. To restore it, serve that folder with --data.`,
    data: { folder },
  }
}
