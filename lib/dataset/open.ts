import { statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { codeOf, InputError, messageOf, Refusal } from '../base/errors.ts'
import { type Dataset, FORMAT_VERSION, MANIFEST_FILE, storedFiles } from './manifest.ts'
import { schemaOfFormat } from './upgrade.ts'

async function readJson(path: string): Promise<unknown> {
  try {
    return JSON.parse(await readFile(path, 'utf8'))
  } catch (error) {
    const missing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR'
    if (missing) throw new InputError(`${path} does not exist, so this is not a Hexapla dataset.`)
    const fault = error instanceof SyntaxError ? 'is damaged' : 'cannot be read'
    throw new InputError(`${path} ${fault}: ${messageOf(error)}`)
  }
}

export async function openDataset(path: string): Promise<Dataset> {
  const folder = resolve(path)
  const file = join(folder, MANIFEST_FILE)
  const json = await readJson(file)
  const format = (json as { format?: unknown } | null)?.format
  if (typeof format === 'number' && format > FORMAT_VERSION) {
    throw new InputError(`${folder} is in format ${format}, which needs a newer release of Hexapla.`)
  }
  const parsed = schemaOfFormat(format).safeParse(json)
  if (!parsed.success) {
    const { path: key, message } = parsed.error.issues[0]!
    throw new InputError(`${file} is damaged${key.length > 0 ? ` at "${key.join('.')}"` : ''}: ${message}`)
  }
  return { name: basename(folder), folder, manifest: parsed.data }
}

/** Goes by the files' sizes alone, which shows a copy that was cut short. Only `verify` reads them. */
export function evidentDamage({ folder, manifest }: Dataset): string | undefined {
  for (const { path, bytes } of storedFiles(manifest)) {
    const size = statSync(join(folder, path), { throwIfNoEntry: false })?.size
    if (size !== bytes)
      return `${path} ${size === undefined ? 'is missing' : 'has changed since it was built'}.`
  }
}

/** Call it after a read: a rebuild since the dataset was opened would put one row's text under another's id. */
export async function refuseIfReplaced({ name, folder, manifest }: Dataset): Promise<void> {
  const current = await openDataset(folder).catch(() => undefined)
  if (current?.manifest.hash === manifest.hash) return
  throw new Refusal(409, `${name} was rebuilt, renamed or deleted while it was being read. Try again.`)
}
