import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError, Refusal } from '../base/errors.ts'
import { isFolder, isWithin, realPathOf } from '../base/files.ts'
import type { Workspace } from './workspace.ts'

const MAX_ENTRIES = 2000
/** They hold the owner's token and people's links. They go by name, since a backup has them too. */
const SECRET = /^(owner-token|hexapla\.sqlite.*)$/i

export interface FolderEntry {
  name: string
  path: string
  /** Absent for a folder. */
  bytes?: number
}

export interface FolderListing {
  /** Absent at the top, which lists the folders that may be read. */
  path?: string
  parent?: string
  entries: FolderEntry[]
  /** How many more entries there are than those listed. */
  more: number
}

/** The files that the app may read: those under the workspace, and under the folders allowed at start. */
export class ReadableFiles {
  readonly #workspace: Workspace
  readonly roots: string[]

  constructor(workspace: Workspace, allowed: readonly string[]) {
    const stray = allowed.find((folder) => !isFolder(folder))
    if (stray !== undefined) throw new InputError(`--allow: ${stray} is not a folder.`)
    this.#workspace = workspace
    this.roots = [...new Set([workspace.root, ...allowed].map((folder) => realPathOf(folder)))]
  }

  /** Refuses a path unless all that a task could read through it is allowed. It may be relative to the workspace. */
  check(given: string): void {
    const path = this.#resolve(given)
    const seen = new Set<string>()
    const checkWithin = (entry: string): void => {
      if (!this.allows(entry)) throw this.#refusal(entry, `${entry}, through a link,`)
      if (!isFolder(entry) || seen.has(realPathOf(entry))) return
      seen.add(realPathOf(entry))
      for (const inner of readdirSync(entry, { withFileTypes: true }))
        if (!inner.isFile() || SECRET.test(inner.name)) checkWithin(join(entry, inner.name))
    }
    checkWithin(path)
    if (isFolder(path) || !isFolder(dirname(path))) return
    // A corpus is named by the prefix that its files share, or by any one of them.
    const stem = `${basename(path).split('.')[0]}.`
    for (const name of readdirSync(dirname(path)))
      if (name.startsWith(stem)) checkWithin(join(dirname(path), name))
  }

  list(given?: string): FolderListing {
    if (!given) return { entries: this.roots.map((path) => ({ name: path, path })), more: 0 }
    const path = this.#resolve(given)
    if (!isFolder(path)) throw new Refusal(404, `${given} is not a folder.`)
    const names = readdirSync(path).filter((name) => !name.startsWith('.'))
    const entries = names
      .slice(0, MAX_ENTRIES)
      .map((name) => ({ name, path: join(path, name) }))
      .filter((entry) => existsSync(entry.path) && this.allows(entry.path))
      .map((entry) => ({ ...entry, bytes: isFolder(entry.path) ? undefined : statSync(entry.path).size }))
      .sort((a, b) => Number(a.bytes !== undefined) - Number(b.bytes !== undefined))
    const parent = dirname(path) !== path && this.allows(dirname(path)) ? dirname(path) : undefined
    return { path, parent, entries, more: Math.max(0, names.length - MAX_ENTRIES) }
  }

  #resolve(given: string): string {
    // After a link, `..` leads elsewhere than it seems to.
    if (given.split(/[/\\]/).includes('..') || given.includes('\0'))
      throw new Refusal(403, `Give the path ${given} in full, without "..".`)
    const path = resolve(this.#workspace.root, given)
    if (!this.allows(path)) throw this.#refusal(path, given)
    return path
  }

  allows(path: string): boolean {
    const real = realPathOf(path)
    return !SECRET.test(basename(real)) && this.roots.some((root) => isWithin(real, root))
  }

  #refusal(path: string, what: string): Refusal {
    if (SECRET.test(basename(realPathOf(path))))
      return new Refusal(403, `${path} holds a workspace’s secret links, so no job may read it.`)
    return new Refusal(
      403,
      `${what} is outside the folders that the server may read. Upload it, or start the server with --allow DIR.`,
    )
  }
}

let confinement: ReadableFiles | undefined

/** Called in a job's process. */
export function confineTo(readable: ReadableFiles): void {
  confinement = readable
}

/** For a file that a task finds by itself, beside those that it was given. The command line may read any. */
export function mayRead(path: string): boolean {
  return confinement?.allows(path) ?? true
}
