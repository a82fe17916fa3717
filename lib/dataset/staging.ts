import { randomBytes } from 'node:crypto'
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { open, readdir } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { codeOf, diskFaultOf, InputError } from '../base/errors.ts'
import { freePath, withCleanUp } from '../base/files.ts'
import { addedFiles, datasetAround, holdsDataset } from './staging-files.ts'

export interface Destination {
  folder: string
  /** Whether a dataset that is already there may be replaced. */
  overwrite: boolean
}

const STAGING = /^\.(?<name>.+)\.building-(?<pid>\d+)-\w+$/

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

/** A link is itself replaced, and the folder that it leads to stays as it is. */
const filesToCarry = (folder: string): string[] => (lstatSync(folder).isDirectory() ? addedFiles(folder) : [])

/**
 * Ends a build at whatever step it stopped. The earlier dataset goes back if nothing took its place, and otherwise
 * hands over the files that were not its own.
 */
function settle(staging: string, target: string): void {
  const earlier = join(staging, 'earlier')
  if (existsSync(earlier) && !existsSync(target)) renameSync(earlier, target)
  if (holdsDataset(earlier)) {
    for (const path of filesToCarry(earlier)) {
      mkdirSync(dirname(join(target, path)), { recursive: true })
      renameSync(join(earlier, path), freePath(target, path))
    }
    // Half deleted, it would have no manifest to tell its files by.
    renameSync(earlier, join(staging, 'replaced'))
  }
  rmSync(staging, { recursive: true, force: true, maxRetries: 3 })
}

/** Clears what killed builds left in a folder, and puts back a dataset that one was about to replace. */
export function recoverInterruptedBuilds(parent: string): void {
  for (const entry of readdirSync(parent)) {
    const { name, pid } = STAGING.exec(entry)?.groups ?? {}
    if (name && !isRunning(Number(pid))) settle(join(parent, entry), join(parent, name))
  }
}

/** Says whether the destination holds a dataset to replace, and refuses if it holds what must stay. */
export function checkDestination({ folder, overwrite }: Destination): boolean {
  if (!existsSync(folder)) return false
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file, not a folder.`)
  if (readdirSync(folder).length === 0) return false
  if (!holdsDataset(folder)) {
    throw new InputError(`${folder} is not empty and is not a Hexapla dataset. Choose another folder.`)
  }
  if (!overwrite) {
    throw new InputError(
      `${folder} already holds a dataset. Choose another name, or replace it with --overwrite.`,
    )
  }
  return true
}

/** Refuses to write a file into a dataset, where it could replace a table or be read as one. */
export function checkFileDestination(path: string): void {
  const dataset = datasetAround(path)
  if (dataset) throw new InputError(`${path} is inside the dataset ${dataset}. Write it outside that folder.`)
}

function refuseClashes(target: string, fresh: string): void {
  const clash = filesToCarry(target).find((path) => existsSync(join(fresh, path)))
  if (clash) throw new InputError(`Replacing ${target} would write over your ${clash}. Move that out first.`)
}

async function flushFile(path: string): Promise<void> {
  const file = await open(path, 'r+')
  await file.sync().finally(() => file.close())
}

async function flushFolder(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) await flushFile(join(entry.parentPath, entry.name))
  }
}

const CAUSES: Partial<Record<string, string>> = {
  ENOTEMPTY: 'another build wrote it first. Choose another name, or replace it with --overwrite',
  ENAMETOOLONG: 'its name is too long for the disk',
}

function refuseUnwritten(target: string, error: unknown): never {
  const fault = diskFaultOf(error)
  const cause = CAUSES[codeOf(error) ?? ''] ?? (fault && `the disk ${fault}`)
  throw cause ? new InputError(`${target} was not written: ${cause}.`) : error
}

async function stage<Result>(
  destination: Destination,
  fill: (folder: string) => Promise<Result>,
): Promise<Result> {
  const target = destination.folder
  mkdirSync(dirname(target), { recursive: true })
  recoverInterruptedBuilds(dirname(target))
  checkDestination(destination)

  const staging = mkdtempSync(join(dirname(target), `.${basename(target)}.building-${process.pid}-`))
  const [fresh, earlier] = [join(staging, 'fresh'), join(staging, 'earlier')]
  const cleanUp = (): void => settle(staging, target)
  return withCleanUp(cleanUp, async () => {
    mkdirSync(fresh)
    const result = await fill(fresh)
    // Checked again, since another build may have finished meanwhile. Without leave to replace it, the move fails.
    if (destination.overwrite && checkDestination(destination)) {
      refuseClashes(target, fresh)
      await flushFolder(fresh)
      renameSync(target, earlier)
    }
    renameSync(fresh, target)
    return result
  })
}

/** Has `fill` write a folder beside the destination, and moves it there only once it is complete. */
export async function writeFolder<Result>(
  destination: Destination,
  fill: (folder: string) => Promise<Result>,
): Promise<Result> {
  const target = resolve(destination.folder)
  return stage({ ...destination, folder: target }, fill).catch((error) => refuseUnwritten(target, error))
}

/** Likewise for one file. It replaces any that is there, and is on disk by the time this returns. */
export async function writeWholeFile(target: string, fill: (path: string) => Promise<void>): Promise<void> {
  checkFileDestination(target)
  const draft = join(dirname(target), `.file.building-${process.pid}-${randomBytes(4).toString('hex')}`)
  try {
    mkdirSync(dirname(target), { recursive: true })
    recoverInterruptedBuilds(dirname(target))
    await withCleanUp(
      () => rmSync(draft, { force: true }),
      async () => {
        await fill(draft)
        await flushFile(draft)
        renameSync(draft, target)
      },
    )
  } catch (error) {
    refuseUnwritten(target, error)
  }
}
