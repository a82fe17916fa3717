import { inBatches } from '../base/collections.ts'
import type { Row } from '../base/row.ts'
import { exportResponse } from '../dataset/export.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { nameFrom } from '../dataset/options.ts'
import { columnsOf } from '../dataset/parquet-writer.ts'
import { chrfScore } from '../metrics/chrf.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { readAttached, readScores } from './attached-outputs.ts'
import type { AttachedSystem } from './store.ts'

const ROWS_AT_ONCE = 500

const COLUMNS = columnsOf({
  id: 'string',
  translation: 'text',
  chrf: 'double',
  flags: 'string[]',
  dropped: 'string[]',
})

async function* scoredRows(
  workspace: Workspace,
  dataset: Dataset,
  system: AttachedSystem,
): AsyncGenerator<Row> {
  const ids = (await readScores(workspace, dataset, system)).map(({ id }) => id)
  for (const batch of inBatches(ids, ROWS_AT_ONCE)) {
    const outputs = await readAttached(workspace, dataset, system, batch)
    for (const { id, translation, counts, flags, dropped } of outputs.values()) {
      yield { id, translation, chrf: chrfScore(counts), flags, dropped }
    }
  }
}

/** A system's outputs with their scores, in a file that can be evaluated again. */
export function exportOutputs(workspace: Workspace, dataset: Dataset, system: AttachedSystem): Response {
  const name = nameFrom(`${system.name}.${system.direction.target.column}`)
  return exportResponse(name, 'jsonl', { columns: COLUMNS, rows: scoredRows(workspace, dataset, system) })
}
