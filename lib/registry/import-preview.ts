import type { ImportOptions } from '../tables/options.ts'
import { type ImportPreview, previewImport } from '../tables/preview.ts'
import { KINDS } from './kinds.ts'

export function preview(options: ImportOptions): Promise<ImportPreview> {
  return previewImport(options, KINDS)
}
