import { Readable } from 'node:stream'
import { InputError } from '../base/errors.ts'
import type { ModelContext } from './cache.ts'
import { describeFailures, type Failure, failureOf } from './failures.ts'
import { openTranslator, type TranslationRequest, type TranslatorSettings } from './translator.ts'
import { withWaits } from './waits.ts'

interface Source {
  id: string
  text: string
}

export interface TranslationWork extends Omit<TranslationRequest, 'text'> {
  sources: Iterable<Source> | AsyncIterable<Source>
  total: number
  /** Called for each translation, in the order of the sources. */
  save: (id: string, translation: string) => unknown
}

export interface TranslationRun {
  /** How many translations came from the cache. */
  cached: number
  failures: Failure[]
  /** For the summary. */
  notes: string[]
}

/** Translates each text that the system can, and throws if it can translate none. */
export async function translateAll(
  { sources, total, save, ...request }: TranslationWork,
  settings: TranslatorSettings,
  taskContext: ModelContext,
): Promise<TranslationRun> {
  const context = withWaits(taskContext)
  const translator = await openTranslator(settings, context)
  const failures: Failure[] = []
  let done = 0
  async function outcomeOf({ id, text }: Source): Promise<Source | Failure> {
    const outcome = await translator.translate({ ...request, text }).then(
      (translation) => ({ id, text: translation }),
      (error: unknown) => failureOf(id, error),
    )
    context.progress({ stage: 'Translating', done: ++done, total })
    return outcome
  }
  context.progress({ stage: 'Translating', done, total })
  try {
    // The translator bounds its own requests. Looking further ahead keeps it busy behind a long text.
    const concurrency = 4 * translator.concurrency
    const outcomes: AsyncIterable<Source | Failure> = Readable.from(sources).map(outcomeOf, { concurrency })
    for await (const outcome of outcomes) {
      if ('reason' in outcome) failures.push(outcome)
      else await save(outcome.id, outcome.text)
    }
  } finally {
    await translator.close()
  }
  if (done > 0 && failures.length === done)
    throw new InputError(['Nothing was translated.', ...describeFailures(failures, 'text')].join('\n'))
  return { cached: translator.cache.counts.cached, failures, notes: translator.notes() }
}
