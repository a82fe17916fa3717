import { plainRow, type Row } from '../base/row.ts'
import { storedColumns } from '../dataset/layout.ts'
import type { ColumnType } from '../dataset/parquet-writer.ts'
import { withInput } from '../input/input.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { withRelation } from './attempts.ts'
import { designOf } from './design.ts'
import { sampleOnHub } from './hub.ts'
import { inputOptionsOf } from './import.ts'
import type { ImportOptions, RoleName } from './options.ts'
import { storedSql } from './plan.ts'
import { roleOf } from './report.ts'
import { FIRST_ROWS, surveyOf } from './survey.ts'

const SHOWN_ROWS = 5
const SHOWN_LENGTH = 300

/** What an import would make of the first rows. */
export interface ImportPreview {
  /** The label of the kind that it would open as, if not a plain table. */
  kind?: string
  columns: { name: string; type: ColumnType; role: RoleName; language?: string }[]
  rows: Row[]
  splits: string[]
  notes: string[]
}

function shortened(value: unknown): unknown {
  const text = Array.isArray(value) ? JSON.stringify(value) : value
  return typeof text === 'string' && text.length > SHOWN_LENGTH
    ? `${text.slice(0, SHOWN_LENGTH).replace(/[\uD800-\uDBFF]$/, '')}…`
    : text
}

/** Reads the start of each file, and writes no dataset. */
export async function previewImport(
  given: ImportOptions,
  workspace: Workspace,
  kinds: readonly DatasetKind[],
): Promise<ImportPreview> {
  const hub = await sampleOnHub(given, workspace)
  const options = hub?.options ?? given
  const finders = await Promise.all(kinds.flatMap((kind) => kind.loadLayout?.() ?? []))
  return withInput(options.files, { ...inputOptionsOf(options), splitOf: hub?.splitOf }, (input) =>
    withRelation(
      input,
      options,
      async (engine, relation) => {
        const design = designOf(await surveyOf(engine, relation), input, options, finders)
        const rows = await engine.all(
          storedSql(
            design.plan,
            design.columns,
            `FROM (${relation.splits[0]!.pieces[0]}) LIMIT ${SHOWN_ROWS}`,
          ),
        )
        return {
          kind: kinds.find(({ name }) => name === design.layout?.kind)?.label,
          columns: storedColumns(design).map(({ name, type }) => ({
            name,
            type,
            role: roleOf(name, design),
            language: design.texts.find(({ column }) => column === name)?.language,
          })),
          rows: rows.map((row) =>
            Object.fromEntries(
              Object.entries(plainRow(row)).map(([name, value]) => [name, shortened(value)]),
            ),
          ),
          splits: relation.splits.map(({ name }) => name),
          notes: [...(hub?.notes ?? []), ...input.notes(), ...relation.notes, ...design.plan.notes],
        }
      },
      FIRST_ROWS,
    ),
  )
}
