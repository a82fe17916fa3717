import { existsSync } from 'node:fs'
import { appendFile, copyFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { Readable } from 'node:stream'
import { inBatches } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { isWithin, withScratchFolder } from '../base/files.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import { drawSample } from '../metrics/sample.ts'
import { RejectedAnswer } from '../models/chat.ts'
import { openTranslator } from '../models/translator.ts'
import { checkView } from '../query/selection.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { assess, type Evaluation, isInWorkspace } from './assess.ts'
import { directionOf, isGloss } from './direction.ts'
import type { TranslateOptions } from './options.ts'
import { checkOutputs, type Output } from './outputs.ts'
import { type RowFacts, rowsOf } from './rows.ts'
import type { Assignment } from './scoring.ts'
import { batchSizeOf, readTexts } from './texts.ts'

const TERMS_NOTE =
  'Words in angle brackets are already translated. Use them as they stand, and translate the rest around them.'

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
async function writeOutputs(
  path: string,
  assignment: Assignment,
  options: TranslateOptions,
  context: TaskContext,
): Promise<void> {
  const { dataset, direction, rows } = assignment
  // An answer that ran into the model's limit is a result too: it is scored, and flagged.
  const translator = await openTranslator({ ...options, keepCutOff: true }, context)
  const [from, to] = [direction.source.language, direction.target.language]
  const note = isGloss(dataset) ? TERMS_NOTE : undefined
  const outputOf = async ({ id, text }: Source): Promise<Output> => {
    try {
      return { id, translation: await translator.translate({ text, from, to, note }) }
    } catch (error) {
      if (!(error instanceof RejectedAnswer)) throw error
      console.error(`${id} has no output. ${error.message}`)
      return { id, translation: '' }
    }
  }
  let done = 0
  context.progress({ stage: 'Translating', done, total: rows.size })
  try {
    // The translator bounds its own requests. Looking further ahead keeps it busy behind a long chain.
    const concurrency = 4 * translator.concurrency
    for await (const output of Readable.from(sourcesOf(assignment)).map(outputOf, { concurrency })) {
      await appendFile(path, `${JSON.stringify(output)}\n`)
      context.progress({ stage: 'Translating', done: ++done, total: rows.size })
    }
  } finally {
    await translator.close()
  }
}

export async function translate(
  options: TranslateOptions,
  context: TaskContext,
): Promise<TaskResult<Evaluation>> {
  const dataset = await openDataset(options.dataset)
  const direction = directionOf(dataset, options)
  checkView(dataset, options.view)
  checkDestination(dataset, options, context)
  const rows = new Map((await drawRows(dataset, options)).map((row) => [row.id, row]))
  const assignment = { dataset, direction, rows }

  return withScratchFolder(async (folder) => {
    const path = join(folder, 'outputs.jsonl')
    await writeOutputs(path, assignment, options, context)
    if (options.out) await writeWholeFile(options.out, (draft) => copyFile(path, draft))
    const origin = options.translatorFile ? basename(options.translatorFile) : options.translator!
    const outputs = await checkOutputs(path, rows)
    return assess(
      assignment,
      [{ name: options.system ?? origin.slice(-100), origin, outputs }],
      options,
      context,
    )
  })
}
