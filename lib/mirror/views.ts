// What the app's pages and routes ask of a study. They call it in the background, since a large study takes a while.
import { resolve } from 'node:path'
import { exportResponse } from '../dataset/export.ts'
import type { ExportFormat } from '../dataset/export-formats.ts'
import { hasLocalRunner } from '../models/llama.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Study } from './design.ts'
import type { DesignOptions } from './design-options.ts'
import { type DesignPreview, previewOptions } from './steps/design.ts'
import { type SegmentChoice, segmentTable } from './steps/segments.ts'
import { type StudyStatus, studyStatus } from './status.ts'

export { browseItems } from './browse.ts'
export { studyReport } from './report/from-study.ts'

export interface StepsView extends StudyStatus {
  /** Whether the optional package that runs models on this machine is installed. */
  canRunHere: boolean
}

export function stepsView(workspace: Workspace, study: Study): StepsView {
  return { ...studyStatus(workspace, study), canRunHere: hasLocalRunner() }
}

export function segmentsResponse(
  workspace: Workspace,
  study: Study,
  { format, ...choice }: SegmentChoice & { format: ExportFormat },
): Response {
  return exportResponse(`${study.name}-${choice.direction}`, format, segmentTable(workspace, study, choice))
}

/** Paths are relative to the workspace, as in a job. */
export function previewDesign(workspace: Workspace, options: DesignOptions): Promise<DesignPreview> {
  const locate = (path: string): string => resolve(workspace.root, path)
  const { modelFile, translatorFile } = options
  const files = {
    modelFile: modelFile?.map(locate),
    translatorFile: translatorFile && locate(translatorFile),
  }
  return previewOptions({ ...options, ...files }, workspace)
}
