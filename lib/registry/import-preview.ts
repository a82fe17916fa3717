import type { ImportOptions } from '../tables/options.ts'
import { type ImportPreview, previewImport } from '../tables/preview.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { KINDS } from './kinds.ts'

export function preview(options: ImportOptions, workspace: Workspace): Promise<ImportPreview> {
  return previewImport(options, workspace, KINDS)
}
