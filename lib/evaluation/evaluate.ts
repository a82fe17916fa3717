import { basename, dirname, resolve } from 'node:path'
import { InputError } from '../base/errors.ts'
import { isFolder, stemOf } from '../base/files.ts'
import { counted } from '../base/format.ts'
import { openDataset } from '../dataset/open.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { admit, assess, type Evaluation } from './assess.ts'
import type { Submission } from './attached.ts'
import { openBareFiles } from './bare-files.ts'
import { contestantsOf } from './contestants.ts'
import { type Direction, directionOf } from './direction.ts'
import { checkFacet } from './groups.ts'
import type { EvaluateOptions } from './options.ts'
import { openOutputs } from './outputs.ts'
import { readOutsideScores } from './outside-scores.ts'
import { scopeOf } from './scope.ts'
import { openTestSet, type TestSet } from './test-set.ts'

/** The names given, or else the shortest that tell the files apart. */
function systemNames({ outputs, system }: EvaluateOptions): string[] {
  if (system.length > 0 && system.length !== outputs.length) {
    throw new InputError(
      `Give --system once for each file: there are ${counted(system.length, 'name')} for ${counted(outputs.length, 'file')}.`,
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

function refuseGiven(given: Record<string, unknown>, reason: string): void {
  const [flag] =
    Object.entries(given).find(([, value]) => (Array.isArray(value) ? value.length : value)) ?? []
  if (flag) throw new InputError(`${flag} ${reason}`)
}

async function openChosen(
  options: EvaluateOptions,
  workspace: Workspace,
  kinds: readonly DatasetKind[],
): Promise<{ set: TestSet; direction: Direction }> {
  const { source, input, view, referenceColumn, reference, sourceFile, documents } = options
  if (!isFolder(options.dataset)) {
    refuseGiven({ '--source': source }, 'names a dataset’s language. For a file, use --source-file.')
    refuseGiven(
      { '--input': input, '--view': view, '--reference-column': referenceColumn },
      'is for a dataset, not for bare files.',
    )
    const opened = await openBareFiles(options)
    if (options.outputs.length === 0) throw new InputError('Give the systems’ outputs after the reference.')
    return opened
  }
  refuseGiven(
    { '--reference': reference, '--source-file': sourceFile, '--documents': documents },
    'is for bare files. A dataset has its own, and --reference-column chooses among its references.',
  )
  const scope = await scopeOf(workspace, await openDataset(options.dataset), kinds)
  const direction = directionOf(scope, options)
  return { set: await openTestSet(scope, direction.target, options), direction }
}

/**
 * The rows that the systems answer for: those that they name and, unless that is a chosen subset, the rest of the
 * view in the same splits. Outputs for the test split then owe nothing for the training split.
 */
function assignedRows(
  set: TestSet,
  submissions: readonly Submission[],
  inView: readonly number[],
  subset: boolean,
): number[] {
  const isNamed = (row: number): boolean => submissions.some(({ file }) => file.rows.has(row))
  const all = [...set.ids.keys()]
  const splits = new Set(all.filter(isNamed).map(set.splitOf))
  const owed = new Set(subset ? [] : inView.filter((row) => splits.has(set.splitOf(row))))
  return all.filter((row) => owed.has(row) || isNamed(row))
}

export async function evaluate(
  options: EvaluateOptions,
  context: TaskContext,
  kinds: readonly DatasetKind[],
): Promise<TaskResult<Evaluation>> {
  const { set, direction } = await openChosen(options, context.workspace, kinds)
  checkFacet(set, options.by, '--by')
  checkFacet(set, options.average, '--average')
  const reading = { ...options, aligned: await set.select(options.view) }
  if (options.outputs.length === 0) {
    const systems = await contestantsOf(set, options.system)
    const given = await readOutsideScores(
      options.scores,
      set,
      systems.map(({ name }) => name),
      reading,
    )
    return assess(set, { systems, remarks: [], given }, options, context)
  }

  const names = systemNames(options)
  const submissions: Submission[] = []
  for (const [index, path] of options.outputs.entries()) {
    context.progress({ stage: 'Reading the outputs', done: index, total: names.length })
    const file = await openOutputs(path, set, reading)
    for (const note of file.notes) console.error(note)
    submissions.push({ name: names[index]!, origin: basename(path), direction, file })
  }
  const given = await readOutsideScores(options.scores, set, names, reading)
  const rows = assignedRows(set, submissions, reading.aligned, options.subset)
  return assess(set, { ...(await admit(set, submissions, rows, options.overwrite)), given }, options, context)
}
