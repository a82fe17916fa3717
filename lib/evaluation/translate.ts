import { existsSync } from 'node:fs'
import { appendFile, copyFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { inBatches } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { isWithin, withScratchFolder } from '../base/files.ts'
import { counted } from '../base/format.ts'
import { openDataset } from '../dataset/open.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import { drawSample } from '../metrics/sample.ts'
import { describeFailures } from '../models/failures.ts'
import { translateAll, type TranslationRun } from '../models/translate-all.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { admit, assess, type Evaluation } from './assess.ts'
import { rangeOf } from './comparison.ts'
import { type Direction, directionOf } from './direction.ts'
import { checkFacet } from './groups.ts'
import type { TranslateOptions } from './options.ts'
import { openOutputs } from './outputs.ts'
import { isInWorkspace, type Scope, scopeOf } from './scope.ts'
import { inputColumns, inputOf } from './segments.ts'
import { openTestSet, type TestSet } from './test-set.ts'

function checkDestination(scope: Scope, { out, overwrite }: TranslateOptions): void {
  const { dataset } = scope
  if (out === undefined) {
    if (isInWorkspace(scope)) return
    throw new InputError(
      `${dataset.name} is not in the workspace, so name a file for the outputs with --out.`,
    )
  }
  if (!out.endsWith('.jsonl')) throw new InputError('The outputs are JSON Lines, so end --out with .jsonl.')
  if (isWithin(out, dataset.folder)) throw new InputError('Put --out outside the dataset’s folder.')
  if (existsSync(out) && !overwrite) {
    throw new InputError(`${out} exists. Choose another file, or replace it with --overwrite.`)
  }
}

async function drawRows(set: TestSet, { view, outOfRange, size, seed }: TranslateOptions): Promise<number[]> {
  const { inputs, groups, range } = set.hooks
  const inView = await set.select(view)
  if (inView.length === 0) throw new InputError('The view has no rows to translate.')
  const isInRange = await rangeOf(set)
  const heldOut = view
    ? undefined
    : inputs?.heldOut.find((name) => inView.some((row) => set.splitOf(row) === name))
  const rows = inView.filter(
    (row) => (outOfRange || isInRange(row)) && (!heldOut || set.splitOf(row) === heldOut),
  )
  if (rows.length === 0) {
    throw new InputError(
      `All the ${set.noun}s are ${range!.outside}. To translate them all the same, add --out-of-range.`,
    )
  }
  const strata = groups ? await set.valuesOf(groups.column) : []
  const drawn = drawSample(rows, {
    size,
    seed,
    idOf: (row) => set.ids[row]!,
    stratumOf: (row) => strata[row] ?? '',
  })
  return drawn.sort((one, other) => one - other)
}

/** Each row goes to the model whole, since how it copes with the length is what is being measured. */
async function* sourcesOf(
  set: TestSet,
  direction: Direction,
  rows: readonly number[],
): AsyncGenerator<{ id: string; text: string }> {
  for (const batch of inBatches(rows, set.batchSize)) {
    const values = await set.read(batch, inputColumns(set, direction))
    yield* batch.map((row, index) => ({
      id: set.ids[row]!,
      text: inputOf(set, direction, row, values[index]!),
    }))
  }
}

function describeRun({ failures, notes }: TranslationRun): string[] {
  if (failures.length === 0) return notes
  return [
    `Not translated, and so in none of these figures: ${counted(failures.length, 'row')}. Running again asks only for those.`,
    describeFailures(failures, 'row')
      .map((line) => `- ${line}`)
      .join('\n'),
    ...notes,
  ]
}

export async function translate(
  options: TranslateOptions,
  context: TaskContext,
  kinds: readonly DatasetKind[],
): Promise<TaskResult<Evaluation & { run: TranslationRun }>> {
  const scope = await scopeOf(context.workspace, await openDataset(options.dataset), kinds)
  const direction = directionOf(scope, options)
  checkDestination(scope, options)
  const set = await openTestSet(scope, direction.target, options)
  checkFacet(set, options.by, '--by')
  checkFacet(set, options.average, '--average')
  const drawn = await drawRows(set, options)

  return withScratchFolder(async (folder) => {
    const path = join(folder, 'outputs.jsonl')
    const work = {
      sources: sourcesOf(set, direction, drawn),
      total: drawn.length,
      from: direction.source.language,
      to: set.language,
      note: set.hooks.inputs?.instruction,
      save: (id: string, translation: string) => appendFile(path, `${JSON.stringify({ id, translation })}\n`),
    }
    // A model that repeats itself without end has given a result too: it is scored, and flagged.
    const run = await translateAll(work, { ...options, keepRunOn: true }, context)
    if (options.out) await writeWholeFile(options.out, (draft) => copyFile(path, draft))
    const origin = options.translatorFile ? basename(options.translatorFile) : options.translator!
    const file = await openOutputs(path, set)
    // What the server failed on says nothing of the model, so it is not scored as an empty output.
    const rows = drawn.filter((row) => file.rows.has(row))
    const submission = { name: options.system ?? origin.slice(-100), origin, direction, file }
    const result = await assess(
      set,
      await admit(set, [submission], rows, options.overwrite),
      options,
      context,
    )
    const summary = [...describeRun(run), result.summary].join('\n\n')
    return { ...result, summary, data: { ...result.data, run } }
  })
}
