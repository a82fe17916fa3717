import { existsSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { freeName } from './free-name.ts'

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

/** Where a path leads once links are followed, whether or not its last parts exist. */
export function realPathOf(given: string): string {
  const path = resolve(given)
  if (existsSync(path)) return realpathSync.native(path)
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path))
}

/** Whether a path is the folder, or lies in it. Links are not followed. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** `runs/google.jsonl.gz` gives `google`. */
export function stemOf(path: string): string {
  return basename(path).replace(/(?<=.)\.\w+(\.gz)?$/, '')
}

/** A path in the folder that nothing has yet, with this name or a numbered one. */
export function freePath(folder: string, name: string): string {
  return freeName(join(folder, name), '-', existsSync)
}

/** Cleans up after `work`, also when the process exits in the middle of it, as it does on Ctrl-C. */
export async function withCleanUp<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  process.once('exit', cleanUp)
  try {
    return await work()
  } finally {
    process.off('exit', cleanUp)
    cleanUp()
  }
}

export function withScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'hexapla-'))
  return withCleanUp(
    () => rmSync(folder, { recursive: true, force: true }),
    () => work(folder),
  )
}
