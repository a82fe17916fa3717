import { InputError } from '../../base/errors.ts'
import { counted, listed } from '../../base/format.ts'
import { RejectedAnswer } from '../../models/failures.ts'
import { openTranslator, type Translator } from '../../models/translator.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { writePairedDataset } from '../dataset.ts'
import { committedDesign, type Study } from '../design.ts'
import { fromSegments, type ItemText, segmentsOf } from '../item.ts'
import { itemsPage } from '../pages.ts'
import { type Direction, type ItemPair, readPairs, translationKey } from '../pairs.ts'
import { describeTranslation, summariseTranslation, type TranslationSummary } from '../report/translation.ts'
import { getStudy, keyOf, saveTranslation, studyDatabase } from '../store.ts'
import { type ImportOptions, readImported } from './import-translations.ts'
import { sourceOf, translationOf } from './segments.ts'
import { shareWork } from './share-work.ts'
import { refuseIfChanged } from './systems.ts'

export interface TranslateOptions extends ImportOptions {
  study: string
  import?: string
  importBack?: string
  concurrency?: number
  threads?: number
}

function languagesOf(
  { languages: { native, pivot } }: Study,
  direction: Direction,
): { from: string; to: string } {
  return direction === 'forward' ? { from: native, to: pivot } : { from: pivot, to: native }
}

/** An option often completes its question's sentence, so the translator sees that. It never sees the answer. */
async function translateItem(
  translator: Translator,
  source: ItemText,
  languages: { from: string; to: string },
): Promise<ItemText> {
  const note = `The text is one of the options of this question, which is not to be translated: ${source.question}`
  const texts: string[] = []
  for (const [part, text] of segmentsOf(source)) {
    const isOption = part !== 'question' && part !== 'passage'
    texts.push(
      text && (await translator.translate({ ...languages, text, note: isOption ? note : undefined })),
    )
  }
  return fromSegments(source, texts)
}

/** Gives the reason for each item that the system could not translate. */
async function runTranslator(
  study: Study,
  { concurrency, threads }: TranslateOptions,
  context: TaskContext,
): Promise<string[]> {
  const { workspace, progress } = context
  const system = committedDesign(study).translator
  await refuseIfChanged(system)
  const { name, url, file, prompt, version } = system
  const translator = await openTranslator(
    { translator: name, translatorUrl: url, translatorFile: file, prompt, version, concurrency, threads },
    context,
  )
  const failures: string[] = []
  try {
    for (const direction of ['forward', 'back'] as const) {
      const jobs = readPairs(workspace, study).filter(
        (pair) => sourceOf(pair, direction) && !translationOf(pair, direction),
      )
      const stage = direction === 'forward' ? 'Translating' : 'Translating back'
      let done = 0
      progress({ stage, done, total: jobs.length })
      await shareWork(jobs, new Array(translator.concurrency).fill(0), async (pair) => {
        try {
          const text = await translateItem(
            translator,
            sourceOf(pair, direction)!,
            languagesOf(study, direction),
          )
          saveTranslation(workspace, study.name, system, translationKey(pair, direction), text)
        } catch (error) {
          if (!(error instanceof RejectedAnswer)) throw error
          failures.push(`${pair.key} (${direction}): ${error.message}`)
        }
        progress({ stage, done: ++done, total: jobs.length })
      })
    }
  } finally {
    await translator.close()
  }
  return failures
}

async function importFile(
  study: Study,
  path: string,
  direction: Direction,
  options: ImportOptions,
  { workspace }: TaskContext,
): Promise<void> {
  const pairs = readPairs(workspace, study).filter((pair) => sourceOf(pair, direction))
  const found = [...(await readImported(path, pairs, languagesOf(study, direction).to, options))]
  const differs = ([pair, text]: [ItemPair, ItemText]): boolean =>
    keyOf(translationOf(pair, direction) ?? text) !== keyOf(text)
  const changed = found.filter(differs).map(([{ key }]) => key)
  if (changed.length > 0) {
    throw new InputError(
      `${path} would change the translation of ${counted(changed.length, 'item')}: ${listed(changed, 5)}. ` +
        'Translation is one pass. To do it again, amend the design with a new --translator-version.',
    )
  }
  // The round trip may well give the original back, but a translation that is the original is the wrong column.
  if (direction === 'forward' && found.every(([pair, text]) => keyOf(text) === keyOf(pair.native))) {
    throw new InputError(
      `${path} holds the originals, not their translations. Name the translated part with --part.`,
    )
  }
  const { translator } = committedDesign(study)
  studyDatabase(workspace).transaction(() => {
    for (const [pair, text] of found)
      saveTranslation(workspace, study.name, translator, translationKey(pair, direction), text)
  })
}

export async function translateStudy(
  options: TranslateOptions,
  context: TaskContext,
): Promise<TaskResult<TranslationSummary>> {
  const study = getStudy(context.workspace, options.study)
  const { translator } = committedDesign(study)
  const runsHere = translator.prompt !== undefined
  if (runsHere === Boolean(options.import ?? options.importBack)) {
    throw new InputError(
      runsHere
        ? `The design commits to running ${translator.name}, so a file cannot stand in for it. Amend the design first.`
        : `The design commits to importing the output of ${translator.name}. Export the text with \`hexapla mirror segments\`, and give its translation with --import.`,
    )
  }
  const failures = runsHere ? await runTranslator(study, options, context) : []
  if (options.import) await importFile(study, options.import, 'forward', options, context)
  if (options.importBack) await importFile(study, options.importBack, 'back', options, context)

  const pairs = readPairs(context.workspace, study)
  const summary = summariseTranslation(pairs)
  const failed =
    failures.length > 0
      ? [`${translator.name} failed on ${counted(failures.length, 'item')}:`, ...failures.slice(0, 10)]
      : []
  if (summary.translated === 0) throw new InputError(failed.join('\n'))
  const dataset = await writePairedDataset(context.workspace, study, pairs)
  const lines = [
    ...describeTranslation(summary),
    ...failed,
    `The paired items are the dataset ${dataset.name}.`,
  ]
  return { summary: lines.join('\n'), data: summary, page: itemsPage(study.name) }
}
