import { existsSync } from 'node:fs'
import { appendFile, copyFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { inBatches } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted } from '../base/format.ts'
import { isWithin, withScratchFolder } from '../base/files.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import { drawSample } from '../metrics/sample.ts'
import { describeFailures } from '../models/failures.ts'
import { translateAll, type TranslationRun } from '../models/translate-all.ts'
import { TERMS_NOTE } from '../models/translator-options.ts'
import { checkView } from '../query/selection.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { assess, type Evaluation, isInWorkspace } from './assess.ts'
import { directionOf, isGloss } from './direction.ts'
import type { TranslateOptions } from './options.ts'
import { checkOutputs } from './outputs.ts'
import { type RowFacts, rowsOf } from './rows.ts'
import type { Assignment } from './scoring.ts'
import { batchSizeOf, readTexts } from './texts.ts'

/** The splits of glossary chunks to translate, best first, where no view chooses. */
const HELD_OUT = ['test', 'validation']

interface Source {
  id: string
  text: string
}

function checkDestination(
  dataset: Dataset,
  { out, overwrite }: TranslateOptions,
  context: TaskContext,
): void {
  if (out === undefined) {
    if (isInWorkspace(dataset, context.workspace)) return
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

async function drawRows(
  dataset: Dataset,
  { view, outOfRange, size, seed }: TranslateOptions,
): Promise<RowFacts[]> {
  const inView = await rowsOf(dataset, view)
  const heldOut = view ? undefined : HELD_OUT.find((name) => inView.some(({ split }) => split === name))
  const rows = inView.filter(({ split, inRange }) => (inRange || outOfRange) && split === (heldOut ?? split))
  if (inView.length === 0) throw new InputError('The view has no rows to translate.')
  if (rows.length === 0) {
    throw new InputError(
      'No chain is inside its tier’s range. To translate them all the same, add --out-of-range.',
    )
  }
  const drawn = new Set(
    drawSample(rows, { size, seed, idOf: ({ id }) => id, stratumOf: ({ group }) => group }),
  )
  return rows.filter((row) => drawn.has(row))
}

async function* sourcesOf({ dataset, direction, rows }: Assignment): AsyncGenerator<Source> {
  for (const batch of inBatches([...rows.values()], batchSizeOf(dataset))) {
    const texts = await readTexts(dataset, direction, batch)
    yield* batch.map(({ id }, index) => ({ id, text: texts[index]!.source }))
  }
}

/** Each row goes to the model whole, since how it copes with the length is what is being measured. */
function writeOutputs(
  path: string,
  assignment: Assignment,
  options: TranslateOptions,
  context: TaskContext,
): Promise<TranslationRun> {
  const { dataset, direction, rows } = assignment
  const work = {
    sources: sourcesOf(assignment),
    total: rows.size,
    from: direction.source.language,
    to: direction.target.language,
    note: isGloss(dataset) ? TERMS_NOTE : undefined,
    save: (id: string, translation: string) => appendFile(path, `${JSON.stringify({ id, translation })}\n`),
  }
  // A model that repeats itself without end has given a result too: it is scored, and flagged.
  return translateAll(work, { ...options, keepRunOn: true }, context)
}

function describeRun({ failures, notes }: TranslationRun): string[] {
  if (failures.length === 0) return notes
  return [
    `Not translated, and so in none of these figures: ${counted(failures.length, 'row')}. Running again with --overwrite asks only for those.`,
    describeFailures(failures, 'row')
      .map((line) => `- ${line}`)
      .join('\n'),
    ...notes,
  ]
}

export async function translate(
  options: TranslateOptions,
  context: TaskContext,
): Promise<TaskResult<Evaluation & { run: TranslationRun }>> {
  const dataset = await openDataset(options.dataset)
  const direction = directionOf(dataset, options)
  checkView(dataset, options.view)
  checkDestination(dataset, options, context)
  const rows = new Map((await drawRows(dataset, options)).map((row) => [row.id, row]))
  const assignment = { dataset, direction, rows }

  return withScratchFolder(async (folder) => {
    const path = join(folder, 'outputs.jsonl')
    const run = await writeOutputs(path, assignment, options, context)
    // What the server failed on says nothing of the model, so it is not scored as an empty output.
    for (const { id } of run.failures) rows.delete(id)
    if (options.out) await writeWholeFile(options.out, (draft) => copyFile(path, draft))
    const origin = options.translatorFile ? basename(options.translatorFile) : options.translator!
    const outputs = await checkOutputs(path, rows)
    const result = await assess(
      assignment,
      [{ name: options.system ?? origin.slice(-100), origin, outputs }],
      options,
      context,
    )
    const summary = [...describeRun(run), result.summary].join('\n\n')
    return { ...result, summary, data: { ...result.data, run } }
  })
}
