import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InputError } from '../base/errors.ts'
import { realPathOf } from '../base/files.ts'
import { CARD_FILE, INDEX_FILE, type Manifest, MANIFEST_FILE, storedFiles } from './manifest.ts'

export function holdsDataset(folder: string): boolean {
  return [MANIFEST_FILE, INDEX_FILE].every((file) => existsSync(join(folder, file)))
}

/** The dataset that a path lies in, at any depth and through any link. */
export function datasetAround(path: string): string | undefined {
  for (let inner = realPathOf(path); inner !== dirname(inner); inner = dirname(inner))
    if (holdsDataset(dirname(inner))) return dirname(inner)
}

/** The files that a build wrote, relative to the dataset's folder: those that a rebuild replaces. */
export function ownFiles(folder: string): string[] {
  const file = join(folder, MANIFEST_FILE)
  try {
    const manifest = JSON.parse(readFileSync(file, 'utf8')) as Manifest
    return [MANIFEST_FILE, CARD_FILE, ...storedFiles(manifest).map(({ path }) => path)]
  } catch {
    throw new InputError(
      `${file} is damaged, so the dataset’s files cannot be told from yours. Delete the folder, or choose another.`,
    )
  }
}

/** The files and folders that someone has put into a dataset's folder, relative to it. */
export function addedFiles(folder: string): string[] {
  const own = new Set([...ownFiles(folder), '.DS_Store', 'data/.DS_Store'])
  return readdirSync(folder)
    .flatMap((entry) =>
      entry === 'data' && lstatSync(join(folder, entry)).isDirectory()
        ? readdirSync(join(folder, entry)).map((name) => `data/${name}`)
        : entry,
    )
    .filter((path) => !own.has(path))
}
