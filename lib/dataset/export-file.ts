import { createWriteStream, existsSync } from 'node:fs'
import { extname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { InputError } from '../base/errors.ts'
import { EXPORT_FORMAT_NAMES, type ExportFormat } from './export-formats.ts'
import { exportBytes, type ExportedTable } from './export.ts'
import { writeWholeFile } from './staging.ts'

export interface ExportFile {
  out: string
  overwrite: boolean
}

/** Writes a table in the format that the file's name tells. The file appears whole or not at all. */
export async function writeExport(
  { out, overwrite }: ExportFile,
  tableFor: (format: ExportFormat) => ExportedTable | Promise<ExportedTable>,
): Promise<void> {
  const format = EXPORT_FORMAT_NAMES.find((name) => extname(out).toLowerCase() === `.${name}`)
  if (!format) throw new InputError(`${out} should end in .csv, .jsonl or .parquet.`)
  if (existsSync(out) && !overwrite) throw new InputError(`${out} exists. Add --overwrite to replace it.`)
  const table = await tableFor(format)
  await writeWholeFile(out, (draft) => pipeline(exportBytes(format, table), createWriteStream(draft)))
}
