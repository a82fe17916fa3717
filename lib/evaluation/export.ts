import type { Row } from '../base/row.ts'
import { exportResponse } from '../dataset/export.ts'
import { nameFrom } from '../dataset/options.ts'
import { columnsOf } from '../dataset/parquet-writer.ts'
import { scoreText } from '../metrics/metric.ts'
import { METRICS } from '../metrics/metrics.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { requireSystem } from './attached.ts'
import { inspect } from './flags.ts'
import { attachedContestant, readOutputFile } from './output-file.ts'
import type { Scope } from './scope.ts'
import { readTranslated, type System } from './segments.ts'
import { requireStored } from './stranded.ts'
import { openTestSet } from './test-set.ts'

const SCORED_COLUMNS = columnsOf({
  id: 'string',
  translation: 'text',
  ...Object.fromEntries(METRICS.map(({ key }) => [key, 'double' as const])),
  flags: 'string[]',
  dropped: 'string[]',
})

const STRANDED_COLUMNS = columnsOf({ id: 'string', source: 'text', translation: 'text' })

const fileNameOf = ({ name, direction }: System): string => nameFrom(`${name}.${direction.target.column}`)

/** A system's outputs with their scores, in a file that can be evaluated again. */
export async function exportOutputs(scope: Scope, id: string): Promise<Response> {
  const system = await requireSystem(scope, id)
  if (system.outputs === 0) return exportStranded(scope.workspace, id)
  const set = await openTestSet(scope, system.direction.target)
  async function* rows(): AsyncGenerator<Row> {
    for await (const batch of readTranslated(set, [attachedContestant(set, system)])) {
      for (const { row, references, translations } of batch) {
        const texts = translations[0]!
        const { flags, terms } = inspect(set.hooks, texts)
        const scores = METRICS.map((metric) => [
          metric.key,
          scoreText(metric, texts.output, references, set.language),
        ])
        yield {
          id: set.ids[row],
          translation: texts.raw,
          ...Object.fromEntries(scores),
          flags,
          dropped: terms?.dropped ?? [],
        }
      }
    }
  }
  return exportResponse(fileNameOf(system), 'jsonl', { columns: SCORED_COLUMNS, rows: rows() })
}

/** The outputs that no dataset can use, each with the source that it translates. */
export function exportStranded(workspace: Workspace, id: string): Response {
  const system = requireStored(workspace, id)
  // Where nothing is marked, the dataset is gone or has lost the system's columns.
  const isWhole = system.isGone || !system.stranded
  async function* rows(): AsyncGenerator<object> {
    for await (const batch of readOutputFile(workspace, system)) {
      yield* batch.filter(({ translation, stranded }) => translation && (isWhole || stranded))
    }
  }
  return exportResponse(`${fileNameOf(system)}.stranded`, 'jsonl', {
    columns: STRANDED_COLUMNS,
    rows: rows(),
  })
}
