import { basename, join, resolve, sep } from 'node:path'
import { groupBy, sum } from '../base/collections.ts'
import { InputError, isInputError } from '../base/errors.ts'
import { isFolder } from '../base/files.ts'
import { listed } from '../base/format.ts'
import { scratchFolder } from '../base/scratch.ts'
import { alignedSets } from './aligned-names.ts'
import { classify, refuseUnread } from './classify.ts'
import { type LanguagePair, pairOfName } from './column-languages.ts'
import { pairOfPath, splitOfPath } from './file-names.ts'
import { dataFilesOf, type InputFile } from './folder.ts'
import { sizeOfFile } from './lines.ts'
import type { TableOptions } from './source.ts'
import { openFiles, type Table } from './table.ts'

export interface InputOptions extends TableOptions {
  /** A direction, as typed: `en-cs`. */
  pair?: string
  /** Told how many of all the bytes have been read, where the parts are read in turn. */
  onBytes?: (done: number, total: number) => void
  /** The split of every row. */
  split?: string
  /** A file's split, where something other than its name tells it. */
  splitOf?: (path: string) => string | undefined
  /** Reads a plain text file that is given by name as a TSV file, not as a column of lines. */
  tablesOnly?: boolean
}

/** A table, or the set of files that make one. */
export interface Part extends Table {
  format: InputFile['format']
  paths: string[]
  bytes: number
  /** Undefined where nothing tells it. */
  split?: string
  pair?: LanguagePair
}

/** All that some paths hold, as rows that can be read more than once. */
export interface Input {
  parts: Part[]
  /** The files that were read. A zip stands for those in it. */
  files: string[]
  /** What was guessed or left out. Complete once the rows have been read. */
  notes(): string[]
}

function parsePair(typed: string): LanguagePair {
  const pair = pairOfName(typed) ?? pairOfName(typed.toLowerCase())
  if (pair) return pair
  throw new InputError(`--pair: "${typed}" is not two languages’ codes, such as en-cs.`)
}

/** Each set of files that makes one table, in the order of its first file. */
function groupFiles(files: readonly InputFile[]): Pick<Part, 'format' | 'paths' | 'split'>[] {
  const joined = ({ format, path }: InputFile): string =>
    format === 'text' || format === 'wmt' ? format : resolve(path)
  return [...groupBy(files, joined).values()].flatMap((group) => {
    const [{ format }, paths] = [group[0]!, group.map(({ path }) => path)]
    const sets = format === 'text' ? alignedSets(paths) : [{ paths, split: splitOfPath(paths[0]!) }]
    return sets.map((set) => ({ format, ...set }))
  })
}

/** Files with the same thing to say say it once. */
function notesOf(parts: readonly Part[]): string[] {
  const said = parts.flatMap(({ paths, dialect, notes }) =>
    [dialect ?? [], notes].flat().map((note) => ({ note, paths })),
  )
  return [...groupBy(said, ({ note }) => note)].map(
    ([note, sayers]) =>
      `${listed(
        sayers.flatMap(({ paths }) => paths.map((path) => basename(path))),
        3,
      )}: ${note}`,
  )
}

/** Opens files, folders and zips. What is unpacked goes into `scratch`, which is asked for only then. */
export async function openInput(
  paths: readonly string[],
  given: InputOptions,
  scratch = (): string => scratchFolder().folder,
): Promise<Input> {
  const options = {
    ...given,
    languagePair: given.pair === undefined ? given.languagePair : parsePair(given.pair),
  }
  const [found, files, notes] = [[] as InputFile[], [] as string[], [] as string[]]
  for (const path of paths) {
    const format = isFolder(path) ? 'folder' : await sizeOfFile(path).then(() => classify(path, options))
    if (typeof format !== 'string') refuseUnread(path, format)
    let inner: InputFile[]
    if (format === 'zip') {
      const folder = join(scratch(), basename(path))
      await (await import('./archive.ts')).unpack(path, folder)
      inner = await dataFilesOf(folder, options, notes)
    } else if (format === 'folder') inner = await dataFilesOf(path, options, notes)
    else inner = [{ path, format: format === 'text' && options.tablesOnly ? 'tsv' : format }]
    found.push(...inner)
    files.push(...(format === 'zip' ? [path] : inner.map((file) => file.path)))
  }
  const repeated = [...groupBy(files, (file) => resolve(file)).values()].find((copies) => copies.length > 1)
  if (repeated) throw new InputError(`${repeated[0]} is given twice.`)

  const parts: Part[] = []
  let total = 0
  for (const { format, paths, split } of groupFiles(found)) {
    // Later files take the first one's spelling of each column.
    const expect = [...new Set([...(options.expect ?? []), ...(parts[0]?.columns ?? [])])]
    const bytes = sum(await Promise.all(paths.map(sizeOfFile)), (size) => size)
    const before = total
    total += bytes
    const onProgress = (share: number): void => options.onBytes?.(Math.round(before + share * bytes), total)
    const table = await openFiles(format, paths, { onProgress, ...options, expect })
    const pair = options.languagePair ?? pairOfPath(table.path)
    parts.push({
      ...table,
      format,
      paths,
      bytes,
      split: options.split ?? options.splitOf?.(paths[0]!) ?? split,
      pair,
    })
  }
  return { parts, files, notes: () => [...notes, ...notesOf(parts)] }
}

/** Opens an input for the length of `work`. An error names a file in a zip by its path in there. */
export async function withInput<Result>(
  paths: readonly string[],
  options: InputOptions,
  work: (input: Input) => Promise<Result>,
): Promise<Result> {
  const scratches: ReturnType<typeof scratchFolder>[] = []
  try {
    return await work(
      await openInput(paths, options, () => scratches[scratches.push(scratchFolder()) - 1]!.folder),
    )
  } catch (error) {
    if (isInputError(error))
      for (const { folder } of scratches) error.message = error.message.replaceAll(folder + sep, '')
    throw error
  } finally {
    for (const { remove } of scratches) remove()
  }
}
