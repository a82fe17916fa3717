import { readdir } from 'node:fs/promises'
import { basename, join, relative, sep } from 'node:path'
import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { languageOfColumn } from '../../input/column-languages.ts'
import { readLines, type TextOptions } from '../../input/lines.ts'
import type { Documents } from './document.ts'

const MARKDOWN = /\.(md|markdown|txt)$/i

const languageOfFolder = (path: string): string | undefined => languageOfColumn(basename(path))

/** A path with what follows the number that begins the file's name taken off: `0327_animals.md` gives `0327`. */
const numberOf = (path: string): string => path.replace(/(?<=(^|\/)\d+)\D[^/]*$/, '')

/** Links are not followed: they may lead outside the folder. */
async function markdownIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  const paths = entries
    .filter((entry) => entry.isFile() && MARKDOWN.test(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path))
  if (paths.length === 0) throw new InputError(`${folder} holds no Markdown files.`)
  return paths.sort()
}

/** Pairs files by name, and the rest by their leading number where only one on each side has it. */
function pairFiles(english: string[], twi: string[]): Map<string, string> {
  const inTwi = new Set(twi)
  const pairs = new Map(english.filter((path) => inTwi.has(path)).map((path) => [path, path]))
  const [sources, targets] = [english, twi].map((paths) =>
    groupBy(
      paths.filter((path) => !pairs.has(path)),
      numberOf,
    ),
  )
  for (const [number, paths] of sources!) {
    const partners = targets!.get(number)
    if (paths.length === 1 && partners?.length === 1) pairs.set(paths[0]!, partners[0]!)
  }
  return pairs
}

/** Reads two folders of Markdown, in which each file is a document. */
export async function readFolders(paths: string[], options: TextOptions): Promise<Documents> {
  if (paths.length !== 2) {
    throw new InputError(
      `Markdown comes as two folders, English and its translation. Given: ${paths.join(', ')}.`,
    )
  }
  const [source, target] = (languageOfFolder(paths[1]!) === 'en' ? paths.toReversed() : paths) as [
    string,
    string,
  ]
  const [english, twi] = [await markdownIn(source), await markdownIn(target)]
  const pairs = pairFiles(english, twi)
  const result: Documents = {
    documents: [],
    skipped: [],
    language: languageOfFolder(target),
    notes: [],
    files: [],
  }
  const read = async (path: string): Promise<string> => (await readLines(path, options)).join('\n')
  for (const path of english) {
    const [id, partner] = [path.replace(MARKDOWN, ''), pairs.get(path)]
    if (!partner) {
      result.skipped.push({ id, reason: 'no translated file' })
      continue
    }
    result.files.push(join(source, path), join(target, partner))
    result.documents.push({
      id,
      english: await read(join(source, path)),
      twi: await read(join(target, partner)),
    })
  }
  const paired = new Set(pairs.values())
  for (const id of twi.filter((path) => !paired.has(path)))
    result.skipped.push({ id, reason: 'no English file' })
  return result
}
