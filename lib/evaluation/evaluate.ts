import { basename, dirname, resolve } from 'node:path'
import { InputError } from '../base/errors.ts'
import { stemOf } from '../base/files.ts'
import { counted } from '../base/format.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { checkView } from '../query/selection.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { assess, type Evaluation, isInWorkspace, resultOf, type Submission } from './assess.ts'
import { compareAttached } from './comparison.ts'
import { directionOf } from './direction.ts'
import type { EvaluateOptions } from './options.ts'
import { checkOutputs } from './outputs.ts'
import { type RowFacts, rowsOf } from './rows.ts'

/** The names given, or else the shortest that tell the files apart. */
function systemNames({ outputs, system }: EvaluateOptions): string[] {
  if (system.length > 0 && system.length !== outputs.length) {
    throw new InputError(
      `Give --system once for each table: there are ${counted(system.length, 'name')} for ${counted(outputs.length, 'table')}.`,
    )
  }
  const inFolder = (path: string): string => `${basename(dirname(resolve(path)))}/${stemOf(path)}`
  const namings =
    system.length > 0
      ? [system]
      : [stemOf, basename, inFolder].map((name) => outputs.map((path) => name(path)))
  const distinct = namings.find((names) => new Set(names).size === names.length)
  if (distinct) return distinct.map((name) => name.slice(-100).trim())
  throw new InputError('Two systems have the same name. Give each its own, with --system.')
}

/**
 * The rows that the systems answer for: those that they name and, unless that is a chosen subset, the rest of the
 * view in the same splits. Outputs for the test split then owe nothing for the training split.
 */
async function assignedRows(
  dataset: Dataset,
  all: readonly RowFacts[],
  submissions: readonly Submission[],
  { subset, view }: EvaluateOptions,
): Promise<Map<string, RowFacts>> {
  const named = all.filter(({ id }) => submissions.some(({ outputs }) => outputs.ids.has(id)))
  const splits = new Set(named.map(({ split }) => split))
  const owed = subset ? [] : view ? await rowsOf(dataset, view) : all
  return new Map([...owed.filter(({ split }) => splits.has(split)), ...named].map((row) => [row.id, row]))
}

export async function evaluate(
  options: EvaluateOptions,
  context: TaskContext,
): Promise<TaskResult<Evaluation>> {
  const { workspace, progress } = context
  const dataset = await openDataset(options.dataset)
  const direction = directionOf(dataset, options)
  checkView(dataset, options.view)
  if (options.outputs.length === 0) {
    if (!isInWorkspace(dataset, workspace))
      throw new InputError('Give a table of outputs, with the columns id and translation.')
    return resultOf(await compareAttached(workspace, dataset, options), workspace)
  }

  const names = systemNames(options)
  const all = await rowsOf(dataset)
  const byId = new Map(all.map((row) => [row.id, row]))
  const submissions: Submission[] = []
  for (const [index, path] of options.outputs.entries()) {
    progress({ stage: 'Checking the ids', done: index, total: names.length })
    const outputs = await checkOutputs(path, byId, options)
    for (const note of outputs.table.notes) console.error(note)
    submissions.push({ name: names[index]!, origin: basename(path), outputs })
  }
  const rows = await assignedRows(dataset, all, submissions, options)
  return assess({ dataset, direction, rows }, submissions, options, context)
}
