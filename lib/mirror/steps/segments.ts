import { existsSync } from 'node:fs'
import { InputError } from '../../base/errors.ts'
import { counted } from '../../base/format.ts'
import { writeExport } from '../../dataset/export-file.ts'
import type { ExportedTable } from '../../dataset/export.ts'
import { columnsOf } from '../../dataset/parquet-writer.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { committedDesign, type Study } from '../design.ts'
import { segmentsOf } from '../item.ts'
import { type Direction, isWaiting, readPairs, sourceOf } from '../pairs.ts'
import { getStudy } from '../store.ts'

export interface SegmentChoice {
  direction: Direction
  /** Also those that are translated already. */
  all?: boolean
}

/** The segments that are still to translate elsewhere, with an empty column for their translations. */
export function segmentTable(
  workspace: Workspace,
  study: Study,
  { direction, all }: SegmentChoice,
): ExportedTable & { rows: object[] } {
  committedDesign(study)
  const pairs = readPairs(workspace, study).filter((pair) => sourceOf(pair, direction))
  if (pairs.length === 0)
    throw new InputError('There is nothing to translate back yet. Import the translations first.')
  const rows = pairs
    .filter((pair) => all || isWaiting(pair, direction))
    .flatMap((pair) =>
      segmentsOf(sourceOf(pair, direction)!).map(([part, text]) => ({
        id: `${pair.key}:${part}`,
        text,
        translation: '',
      })),
    )
  if (rows.length === 0)
    throw new InputError('Every item is translated already. To get them all the same, use --all.')
  return { columns: columnsOf({ id: 'string', text: 'text', translation: 'text' }), rows }
}

export async function exportSegments(
  options: { study: string; out: string; back: boolean; all: boolean },
  { workspace }: TaskContext,
): Promise<TaskResult<{ segments: number }>> {
  const { out, back, all } = options
  if (existsSync(out)) throw new InputError(`${out} exists, and may hold translations. Choose another name.`)
  const table = segmentTable(workspace, getStudy(workspace, options.study), {
    direction: back ? 'back' : 'forward',
    all,
  })
  await writeExport({ out, overwrite: false }, () => table)
  const next = `hexapla mirror translate ${options.study} --import${back ? '-back' : ''} ${out}`
  return {
    summary: `Wrote ${counted(table.rows.length, 'segment')} to ${out}. Fill in the column "translation", then run\n${next}`,
    data: { segments: table.rows.length },
  }
}
