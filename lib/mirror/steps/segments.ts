import { existsSync } from 'node:fs'
import { InputError } from '../../base/errors.ts'
import { counted } from '../../base/format.ts'
import { writeExport } from '../../dataset/export-file.ts'
import type { ExportedTable } from '../../dataset/export.ts'
import { columnsOf } from '../../dataset/parquet-writer.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { committedDesign, type Study } from '../design.ts'
import { type ItemText, segmentsOf } from '../item.ts'
import { type Direction, type ItemPair, readPairs } from '../pairs.ts'
import { getStudy } from '../store.ts'

/** What there is to translate in one direction. */
export function sourceOf(pair: ItemPair, direction: Direction): ItemText | undefined {
  if (!pair.isMirror) return undefined
  return direction === 'forward' ? pair.native : pair.pivot
}

export function translationOf(pair: ItemPair, direction: Direction): ItemText | undefined {
  return direction === 'forward' ? pair.pivot : pair.roundTrip
}

/** The segments to translate elsewhere, with an empty column for their translations. */
export function segmentTable(
  workspace: Workspace,
  study: Study,
  direction: Direction,
): ExportedTable & { rows: object[] } {
  committedDesign(study)
  const rows = readPairs(workspace, study).flatMap((pair) => {
    const source = sourceOf(pair, direction)
    return source
      ? segmentsOf(source).map(([part, text]) => ({ id: `${pair.key}:${part}`, text, translation: '' }))
      : []
  })
  if (rows.length === 0)
    throw new InputError('There is nothing to translate back yet. Import the translations first.')
  return { columns: columnsOf({ id: 'string', text: 'text', translation: 'text' }), rows }
}

export async function exportSegments(
  options: { study: string; out: string; back: boolean },
  { workspace }: TaskContext,
): Promise<TaskResult<{ segments: number }>> {
  const { out, back } = options
  if (existsSync(out)) throw new InputError(`${out} exists, and may hold translations. Choose another name.`)
  const table = segmentTable(workspace, getStudy(workspace, options.study), back ? 'back' : 'forward')
  await writeExport({ out, overwrite: false }, () => table)
  const next = `hexapla mirror translate ${options.study} --import${back ? '-back' : ''} ${out}`
  return {
    summary: `Wrote ${counted(table.rows.length, 'segment')} to ${out}. Fill in the column "translation", then run\n${next}`,
    data: { segments: table.rows.length },
  }
}
