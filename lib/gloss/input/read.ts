import { statSync } from 'node:fs'
import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { stemOf } from '../../base/files.ts'
import { listed } from '../../base/format.ts'
import { tableFormatOf } from '../../input/formats.ts'
import { refuseOtherFormats } from '../../input/read.ts'
import type { Documents } from './document.ts'
import { readFolders } from './folders.ts'
import { type ColumnOptions, readTableDocuments } from './table.ts'
import { readTextFiles } from './text-files.ts'

function kindOf(path: string): 'folder' | 'table' | 'text' {
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found) throw new InputError(`${path} does not exist.`)
  if (found.isDirectory()) return 'folder'
  refuseOtherFormats(path)
  return tableFormatOf(path) ? 'table' : 'text'
}

function refuseRepeatedIds(rows: readonly { id: string }[]): void {
  const repeated = [...groupBy(rows, ({ id }) => id)].filter(([, group]) => group.length > 1)
  if (repeated.length === 0) return
  throw new InputError(`Ids must differ, but these are repeated: ${listed(repeated.map(([id]) => id))}.`)
}

/** Reads any number of tables, with at most one set of line-aligned files and one pair of folders. */
export async function readDocuments(paths: readonly string[], options: ColumnOptions): Promise<Documents> {
  const byKind = groupBy(paths, kindOf)
  const stems: string[] = []
  const freshStem = (path: string): string => {
    const earlier = stems.filter((stem) => stem === stemOf(path)).length
    stems.push(stemOf(path))
    return earlier > 0 ? `${stemOf(path)}~${earlier + 1}` : stemOf(path)
  }

  const tables = []
  for (const path of byKind.get('table') ?? [])
    tables.push(await readTableDocuments(path, freshStem(path), options))
  const columns = [...new Set(tables.flatMap((table) => table.columns))]
  for (const name of [options.englishColumn, options.twiColumn, options.idColumn, options.splitColumn]) {
    if (name === undefined || columns.includes(name)) continue
    throw new InputError(
      `No table has the column "${name}". The columns are: ${listed(columns, 20) || 'none'}.`,
    )
  }
  const [texts, folders] = [byKind.get('text'), byKind.get('folder')]
  const parts: Documents[] = [...tables]
  if (texts) parts.push(await readTextFiles(texts, freshStem(texts[0]!), options))
  if (folders) parts.push(await readFolders(folders, options))

  const all = {
    documents: parts.flatMap((part) => part.documents),
    skipped: parts.flatMap((part) => part.skipped),
    language: parts.find((part) => part.language)?.language,
    notes: parts.flatMap((part) => part.notes),
    files: parts.flatMap((part) => part.files),
  }
  refuseRepeatedIds(all.documents)
  return all
}
