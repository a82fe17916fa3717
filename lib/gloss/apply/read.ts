import { stemOf } from '../../base/files.ts'
import { InputError } from '../../base/errors.ts'
import { tableFormatOf } from '../../input/formats.ts'
import { readLines } from '../../input/lines.ts'
import { openTable } from '../../input/read.ts'
import { cellText, ENGLISH_NAMES, findTextColumns } from '../input/columns.ts'
import type { Skipped } from '../input/document.ts'
import type { ColumnOptions } from '../input/table.ts'

export async function readEnglish(
  paths: readonly string[],
  options: ColumnOptions,
): Promise<{ documents: { id: string; english: string }[]; skipped: Skipped[]; notes: string[] }> {
  const documents = []
  for (const path of paths) {
    const stem = stemOf(path)
    if (!tableFormatOf(path)) {
      const lines = await readLines(path, options)
      if (/\.(md|markdown)$/i.test(path)) documents.push({ id: stem, english: lines.join('\n') })
      else
        for (const [index, english] of lines.entries())
          documents.push({ id: `${stem}-${index + 1}`, english })
      continue
    }
    const table = await openTable(path, { ...options, expect: [...ENGLISH_NAMES, 'id'] })
    const { english } = findTextColumns(table, table.columns, { english: options.englishColumn })
    if (!english) throw new InputError(`${path} has no column that is plainly the English.`)
    let number = 0
    for await (const row of table.rows()) {
      number++
      const id = cellText(table, row, options.idColumn ?? 'id').trim() || `${stem}-${number}`
      documents.push({ id, english: cellText(table, row, english) })
    }
  }
  return { documents, skipped: [], notes: [] }
}
