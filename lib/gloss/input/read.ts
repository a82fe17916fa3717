import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { isFolder, stemOf } from '../../base/files.ts'
import { listed } from '../../base/format.ts'
import { withInput } from '../../input/input.ts'
import { ENGLISH_NAMES, TARGET_NAMES } from './columns.ts'
import type { Documents } from './document.ts'
import { readFolders } from './folders.ts'
import { type ColumnOptions, ID_NAMES, readPart } from './table.ts'

export function refuseRepeatedIds(rows: readonly { id: string }[]): void {
  const repeated = [...groupBy(rows, ({ id }) => id)].filter(([, group]) => group.length > 1)
  if (repeated.length === 0) return
  throw new InputError(`Ids must differ, but these are repeated: ${listed(repeated.map(([id]) => id))}.`)
}

export function joined(all: readonly Documents[]): Documents {
  return {
    documents: all.flatMap(({ documents }) => documents),
    skipped: all.flatMap(({ skipped }) => skipped),
    language: all.find(({ language }) => language)?.language,
    notes: all.flatMap(({ notes }) => notes),
    files: all.flatMap(({ files }) => files),
  }
}

/** Reads whatever can be imported. Without `needsTwi`, it reads the English alone, and joins no lines. */
export function readRows(
  paths: readonly string[],
  options: ColumnOptions,
  needsTwi = true,
): Promise<Documents> {
  const named = [options.englishColumn, options.twiColumn, options.idColumn, options.splitColumn].filter(
    (name) => name !== undefined,
  )
  const expect = [...named, 'split', ...ENGLISH_NAMES, ...TARGET_NAMES, ...ID_NAMES]
  return withInput(paths, { ...options, expect }, async (input) => {
    const stems = input.parts.map(({ path }) => stemOf(path))
    const read = []
    for (const [index, part] of input.parts.entries()) {
      const earlier = stems.slice(0, index).filter((stem) => stem === stems[index]).length
      read.push({
        ...(await readPart(part, stems[index] + (earlier > 0 ? `~${earlier + 1}` : ''), options, needsTwi)),
        notes: [],
        files: [],
      })
    }
    const columns = [...new Set(read.flatMap((part) => part.columns))]
    const missing = named.find((name) => !columns.includes(name))
    if (missing)
      throw new InputError(
        `No table has the column "${missing}". The columns are: ${listed(columns, 20) || 'none'}.`,
      )
    return { ...joined(read), notes: input.notes(), files: input.files }
  })
}

/** Reads whatever can be imported, and perhaps one pair of folders of Markdown. */
export async function readDocuments(paths: readonly string[], options: ColumnOptions): Promise<Documents> {
  const folders = paths.filter(isFolder).length > 1 ? paths.filter(isFolder) : []
  const others = paths.filter((path) => !folders.includes(path))
  const all = joined([
    ...(others.length > 0 ? [await readRows(others, options)] : []),
    ...(folders.length > 0 ? [await readFolders(folders, options)] : []),
  ])
  refuseRepeatedIds(all.documents)
  return all
}
