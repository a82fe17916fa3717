import { createWriteStream, existsSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { InputError } from '../base/errors.ts'
import { withScratchFolder } from '../base/files.ts'
import { EXPORT_FORMAT_NAMES, type ExportFormat } from './export-formats.ts'
import { exportBytes, type ExportedTable } from './export.ts'
import { writeWholeFile } from './staging.ts'
import { writeTextFiles } from './writers/text-files.ts'

export interface ExportFile {
  out: string
  overwrite: boolean
}

function refuseToReplace(path: string, overwrite: boolean): void {
  if (existsSync(path) && !overwrite) throw new InputError(`${path} exists. Add --overwrite to replace it.`)
}

/** For `corpus.txt`, writes `corpus.en.txt`, `corpus.fr.txt` and so on, and gives their paths. */
export function writeTextExport({ out, overwrite }: ExportFile, table: ExportedTable): Promise<string[]> {
  return withScratchFolder(async (folder) => {
    const names = await writeTextFiles(table, folder, basename(out, extname(out)))
    const paths = names.map((name) => join(dirname(out), name))
    for (const path of paths) refuseToReplace(path, overwrite)
    for (const path of paths)
      await writeWholeFile(path, (draft) => copyFile(join(folder, basename(path)), draft))
    return paths
  })
}

/** Writes a table in the format that the file's name tells. The file appears whole or not at all. */
export async function writeExport(
  { out, overwrite }: ExportFile,
  tableFor: (format: ExportFormat) => ExportedTable | Promise<ExportedTable>,
  formats = EXPORT_FORMAT_NAMES,
): Promise<void> {
  const ending = extname(out).toLowerCase().replace('.xlf', '.xliff')
  const format = formats.find((name) => ending === `.${name}`)
  if (!format) {
    const endings = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      formats.map((name) => `.${name}`).sort(),
    )
    throw new InputError(`${out} should end in ${endings}.`)
  }
  refuseToReplace(out, overwrite)
  const table = await tableFor(format)
  await writeWholeFile(out, (draft) => pipeline(exportBytes(format, table), createWriteStream(draft)))
}
