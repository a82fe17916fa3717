import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { open, readdir } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { codeOf, diskFaultOf, InputError } from '../base/errors.ts'
import { withCleanUp } from '../base/files.ts'

export interface Destination {
  folder: string
  /** Whether a dataset that is already there may be replaced. */
  overwrite: boolean
}

const OWN_ENTRIES = /^(README\.md|manifest\.json|data|[\w.-]+\.parquet|\.DS_Store)$/
const STAGING = /^\.(?<name>.+)\.building-(?<pid>\d+)-\w+$/

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

/** Clears what killed builds left in a folder, and puts back a dataset that one was about to replace. */
export function recoverInterruptedBuilds(parent: string): void {
  for (const entry of readdirSync(parent)) {
    const { name, pid } = STAGING.exec(entry)?.groups ?? {}
    if (!name || isRunning(Number(pid))) continue
    const earlier = join(parent, entry, 'earlier')
    if (existsSync(earlier) && !existsSync(join(parent, name))) renameSync(earlier, join(parent, name))
    rmSync(join(parent, entry), { recursive: true, force: true })
  }
}

/** Says whether the destination holds a dataset to replace, and refuses if it holds what must stay. */
export function checkDestination({ folder, overwrite }: Destination): boolean {
  if (!existsSync(folder)) return false
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file, not a folder.`)
  const entries = readdirSync(folder)
  if (entries.length === 0) return false
  if (!entries.includes('manifest.json') || !entries.includes('index.parquet')) {
    throw new InputError(`${folder} is not empty and is not a Hexapla dataset. Choose another folder.`)
  }
  if (!overwrite) {
    throw new InputError(
      `${folder} already holds a dataset. Choose another name, or replace it with --overwrite.`,
    )
  }
  const stranger = entries.find((entry) => !OWN_ENTRIES.test(entry))
  if (stranger) throw new InputError(`Replacing ${folder} would delete ${stranger}. Move that out first.`)
  return true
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

function refuseUnwritten(target: string, error: unknown): never {
  const fault = diskFaultOf(error)
  const cause =
    codeOf(error) === 'ENOTEMPTY'
      ? 'another build wrote it first. Choose another name, or replace it with --overwrite'
      : fault && `the disk ${fault}`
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
  const cleanUp = (): void => {
    if (existsSync(earlier) && !existsSync(target)) renameSync(earlier, target)
    rmSync(staging, { recursive: true, force: true, maxRetries: 3 })
  }
  return withCleanUp(cleanUp, async () => {
    mkdirSync(fresh)
    const result = await fill(fresh)
    // Checked again, since another build may have finished meanwhile. Without leave to replace it, the move fails.
    if (destination.overwrite && checkDestination(destination)) {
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
