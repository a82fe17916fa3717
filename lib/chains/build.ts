import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import { InputError } from '../base/errors.ts'
import { withWorkers } from '../base/workers.ts'
import { createDataset, type Description } from '../dataset/create.ts'
import type { Draft } from '../dataset/draft.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { languageOfName } from '../input/column-languages.ts'
import { builtResult, chooseDestination } from '../workspace/destination.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { CHAIN_FILTERS, CHAIN_INDEX } from './columns.ts'
import { type CorpusFiles, findCorpus } from './corpus.ts'
import { type ChainOptions, tiersFrom } from './options.ts'
import { cardOf, summaryOf } from './report.ts'
import { checkEnough, checkTotal, resample } from './resampling.ts'
import { type ChainStatistics, statisticsOf } from './statistics.ts'
import { surveyCorpus } from './survey.ts'
import type { ChainWorker } from './worker.ts'
import { writeChains } from './write.ts'

/** Each thread holds some 45 MB, and with this many the whole UN corpus stays under 500. */
const MAX_DEFAULT_THREADS = 3

const modifiedAt = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs

async function fillDraft(
  draft: Draft,
  corpus: CorpusFiles,
  options: ChainOptions,
  workers: { call: ChainWorker; threads: number },
  context: TaskContext,
): Promise<Description> {
  const { seed, balance, splitDocuments, inRangeOnly, minWords, total } = options
  const rules = { seed, balance, splitDocuments, inRangeOnly, minWords, total, tiers: tiersFrom(options) }
  checkTotal(rules)
  const versions = new Map([...corpus.files.values()].map((path) => [path, modifiedAt(path)]))

  const survey = await surveyCorpus(corpus, { ...options, ...rules }, workers.call, context)
  const kept = resample(survey.chains, rules)
  checkEnough(survey.chains, kept, rules)
  await writeChains(draft, kept, survey, workers, context)

  // The copy went by offsets noted earlier, which an edit since then would have made wrong.
  const changed = survey.sources.find(({ path }) => modifiedAt(path) !== versions.get(path))
  if (changed) throw new InputError(`${changed.path} changed during the build. Run it again.`)

  const { identity, inputs } = survey
  const { languages, organization, idPrefix } = identity
  const statistics = statisticsOf(survey, kept, rules)
  return {
    kind: 'chains',
    title: options.title || `Document chains from ${identity.name}`,
    description: `Runs of documents from ${identity.name}, in length tiers, for testing long-context translation.`,
    license: options.license,
    attribution:
      options.attribution || (identity.isUnCorpus ? `United Nations, ${identity.name}` : undefined),
    texts: languages.map((column) => ({ column, language: languageOfName(column) ?? column })),
    ...CHAIN_FILTERS,
    options: { ...rules, languages, organization, idPrefix },
    inputs,
    statistics,
    card: cardOf(statistics, identity, rules),
  }
}

export async function buildChains(options: ChainOptions, context: TaskContext): Promise<TaskResult<Dataset>> {
  const corpus = findCorpus(options.prefix)
  const threads = options.threads ?? Math.min(availableParallelism(), MAX_DEFAULT_THREADS)
  const destination = await chooseDestination(options, context, basename(corpus.prefix))
  const dataset = await createDataset(destination, CHAIN_INDEX, (draft) =>
    withWorkers(new URL('./worker', import.meta.url), threads, (call: ChainWorker) =>
      fillDraft(draft, corpus, options, { call, threads }, context),
    ),
  )
  return builtResult(dataset, summaryOf(dataset.manifest.statistics as ChainStatistics), context.workspace)
}
