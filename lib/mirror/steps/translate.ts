import { InputError } from '../../base/errors.ts'
import { describeFailures, type Failure, failureOf } from '../../models/failures.ts'
import { openTranslator, type Translator } from '../../models/translator.ts'
import { withWaits } from '../../models/waits.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { writePairedDataset } from '../dataset.ts'
import { committedDesign, runsHere, type Study } from '../design.ts'
import { fromSegments, type ItemText, segmentsOf } from '../item.ts'
import { saveTranslation } from '../outputs.ts'
import { itemsPage } from '../pages.ts'
import { isWaiting, languagesOf, readPairs, sourceOf, translationKey } from '../pairs.ts'
import { describeTranslation, summariseTranslation, type TranslationSummary } from '../report/translation.ts'
import { describeUntranslated, type Shortfall, translationShortfalls } from '../shortfall.ts'
import { getStudy } from '../store.ts'
import type { ImportOptions } from './import-translations.ts'
import { importFile } from './save-imported.ts'
import { shareWork } from './share-work.ts'
import { refuseIfChanged } from './systems.ts'

export interface TranslateOptions extends ImportOptions {
  study: string
  import?: string
  importBack?: string
  replaceBack?: boolean
  refresh?: boolean
  concurrency?: number
  threads?: number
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

/** Gives notes for the summary, with the reason for each item that the system could not translate. */
async function runTranslator(
  study: Study,
  { concurrency, threads, refresh }: TranslateOptions,
  taskContext: TaskContext,
): Promise<string[]> {
  const context = withWaits(taskContext)
  const { workspace, progress } = context
  const system = committedDesign(study).translator
  await refuseIfChanged(system)
  const { name, url, file, prompt, version, parameters: parameter } = system
  const translator = await openTranslator(
    {
      translator: name,
      translatorUrl: url,
      translatorFile: file,
      prompt,
      version,
      parameter,
      concurrency,
      threads,
      refresh,
    },
    context,
  )
  const failures: Failure[] = []
  try {
    for (const direction of ['forward', 'back'] as const) {
      const jobs = readPairs(workspace, study).filter((pair) => isWaiting(pair, direction))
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
          failures.push(failureOf(direction === 'back' ? `${pair.key} back` : pair.key, error))
        }
        progress({ stage, done: ++done, total: jobs.length })
      })
    }
  } finally {
    await translator.close()
  }
  return [...describeFailures(failures, 'item'), ...translator.notes()]
}

export async function translateStudy(
  options: TranslateOptions,
  context: TaskContext,
): Promise<TaskResult<TranslationSummary & { shortfalls: Shortfall[] }>> {
  const study = getStudy(context.workspace, options.study)
  const { translator } = committedDesign(study)
  if (runsHere(translator) === Boolean(options.import ?? options.importBack)) {
    throw new InputError(
      runsHere(translator)
        ? `The design commits to running ${translator.name}, so a file cannot stand in for it. Amend the design first.`
        : `The design commits to importing the output of ${translator.name}. Export the text with \`hexapla mirror segments\`, and give its translation with --import.`,
    )
  }
  const { workspace } = context
  const notes = runsHere(translator) ? await runTranslator(study, options, context) : []
  for (const [direction, path] of [
    ['forward', options.import],
    ['back', options.importBack],
  ] as const)
    if (path) notes.push(...(await importFile(workspace, study, { path, direction }, options)))

  const pairs = readPairs(workspace, study)
  const summary = summariseTranslation(pairs)
  if (summary.translated === 0)
    throw new InputError([`${translator.name} translated no item.`, ...notes].join('\n'))
  const shortfalls = translationShortfalls(study, pairs)
  const dataset = await writePairedDataset(workspace, study, pairs)
  const lines = [
    ...describeTranslation(summary),
    ...notes,
    ...describeUntranslated(study, shortfalls),
    `The paired items are the dataset ${dataset.name}.`,
  ]
  return { summary: lines.join('\n'), data: { ...summary, shortfalls }, page: itemsPage(study.name) }
}
