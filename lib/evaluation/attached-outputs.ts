import { InputError, messageOf } from '../base/errors.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { nativeQuery, parquetSql } from '../query/native.ts'
import { literal } from '../query/sql.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { OutputScore, ScoredOutput } from './score.ts'
import { type AttachedSystem, attachedSystems, fileOf } from './store.ts'

export interface RowOutput {
  system: AttachedSystem
  output: ScoredOutput
}

/** Runs the query that `sqlFor` makes of a system's file. */
async function queryFile<Result>(
  workspace: Workspace,
  dataset: Dataset,
  { id, name }: AttachedSystem,
  sqlFor: (file: string) => string,
): Promise<Result[]> {
  try {
    return await nativeQuery(dataset)<Result>(sqlFor(parquetSql([fileOf(workspace, id)])))
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]
    throw new InputError(
      `The outputs of "${name}" cannot be read. Attach them again, or remove the system. ${cause}`,
    )
  }
}

export function readScores(
  workspace: Workspace,
  dataset: Dataset,
  system: AttachedSystem,
): Promise<OutputScore[]> {
  return queryFile(workspace, dataset, system, (file) => `SELECT * EXCLUDE (translation) FROM ${file}`)
}

/** A system's outputs for some rows, by id. A row that it was not set to translate has none. */
export async function readAttached(
  workspace: Workspace,
  dataset: Dataset,
  system: AttachedSystem,
  rowIds: readonly string[],
): Promise<Map<string, ScoredOutput>> {
  const sqlFor = (file: string): string => `FROM ${file} WHERE id IN (${rowIds.map(literal).join(', ')})`
  const outputs = await queryFile<ScoredOutput>(workspace, dataset, system, sqlFor)
  return new Map(outputs.map((output) => [output.id, output]))
}

/** Every attached system's outputs for some rows. One that cannot be read must not keep the rows from being shown. */
export async function outputsFor(
  workspace: Workspace,
  dataset: Dataset,
  rowIds: readonly string[],
): Promise<{ found: RowOutput[]; failures: string[] }> {
  const results = await Promise.allSettled(
    attachedSystems(workspace, dataset).map(async (system) => {
      const outputs = await readAttached(workspace, dataset, system, rowIds)
      return Array.from(outputs.values(), (output) => ({ system, output }))
    }),
  )
  return {
    found: results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    failures: results.flatMap((result) => (result.status === 'rejected' ? messageOf(result.reason) : [])),
  }
}
