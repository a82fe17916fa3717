import { statisticalAligner } from '../align/statistical.ts'
import { describeFile, type FileRecord } from '../base/checksum.ts'
import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { stemOf } from '../base/files.ts'
import { languageName } from '../base/languages.ts'
import { fold, phraseKey } from '../base/words.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { TRAINING_SPLIT } from '../dataset/splits.ts'
import { languageOfName } from '../input/column-languages.ts'
import { answerCacheFolder } from '../models/cache.ts'
import { type Chat, openChat } from '../models/chat.ts'
import { type Wait, withWaits } from '../models/waits.ts'
import { chooseDestination } from '../workspace/destination.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import {
  describeDictionary,
  describeLongLines,
  describeMethod,
  describeRepeats,
  describeSkipped,
  recordedOptions,
} from './describe.ts'
import { type ChunkDraft, draftChunks, type PairedDocument } from './drafts.ts'
import { finishChunk, phraseKeysOf } from './finish.ts'
import { type Dictionary, readDictionary } from './input/dictionary.ts'
import type { Documents, Skipped } from './input/document.ts'
import { readDocuments } from './input/read.ts'
import { assignSplits } from './input/splits.ts'
import { languageModelAligner } from './model-aligner.ts'
import type { GlossOptions } from './options.ts'
import { pairLines } from './packing.ts'
import { watchRebuild } from './stranded.ts'
import { chooseTranslations } from './translations.ts'
import { type ChunkToWrite, type SplitToWrite, writeGloss } from './write.ts'

function chatOf(
  { aligner, endpoint, model, concurrency, timeout, parameter, refresh }: GlossOptions,
  { workspace, wait }: TaskContext & { wait: Wait },
): Chat | undefined {
  if (aligner === 'built-in' && !endpoint && !model) return undefined
  if (!endpoint || !model) throw new InputError('A language model needs both --endpoint and --model.')
  return openChat({
    url: endpoint,
    model,
    concurrency,
    parameter,
    refresh,
    wait,
    timeoutMs: Math.ceil(1000 * timeout),
    cacheFolder: answerCacheFolder(workspace),
  })
}

function pairDocuments(input: Documents): { paired: PairedDocument[]; skipped: Skipped[] } {
  const [paired, skipped]: [PairedDocument[], Skipped[]] = [[], [...input.skipped]]
  for (const document of input.documents) {
    const lines = pairLines(document.english, document.twi)
    if (typeof lines === 'string') skipped.push({ id: document.id, reason: lines })
    else paired.push({ ...document, lines })
  }
  if (paired.length > 0) return { paired, skipped }
  const reasons = skipped.slice(0, 5).map(({ id, reason }) => `\n  ${id}: ${reason}`)
  throw new InputError(`No document has lines that can be paired.${reasons.join('')}`)
}

/** Chunks are finished as they are written, since all their terms together would fill much memory. */
function splitsOf(
  bySplit: Map<string, ChunkDraft[]>,
  finish: (draft: ChunkDraft, split: string) => ChunkToWrite,
): SplitToWrite[] {
  function* chunksOf(split: string): Generator<ChunkToWrite> {
    for (const draft of bySplit.get(split)!) yield finish(draft, split)
  }
  const names = new Set([TRAINING_SPLIT, 'validation', 'test', ...bySplit.keys()])
  return [...names].filter((name) => bySplit.has(name)).map((name) => ({ name, chunks: chunksOf(name) }))
}

/** Builds a dataset from documents that have been read already. */
export async function buildFromDocuments(
  input: Documents,
  dictionary: Dictionary | undefined,
  options: GlossOptions & { description?: string },
  taskContext: TaskContext,
): Promise<TaskResult<Dataset>> {
  const context = withWaits(taskContext)
  const { workspace, progress } = context
  const destination = await chooseDestination(options, context, stemOf(options.files[0]!))
  const describeVerdicts = await watchRebuild(workspace, destination.folder)
  const chat = chatOf(options, context)
  const code = languageOfName(options.language ?? '') ?? options.language ?? input.language ?? 'tw'
  const language = languageName(code)
  const { paired, skipped } = pairDocuments(input)
  const drafts = await draftChunks(paired, options, context)
  const splitOf = assignSplits(paired, options, drafts)

  progress({ stage: 'Looking up phrases', done: 0 })
  const trainingTexts = paired
    .filter((document) => splitOf(document) === TRAINING_SPLIT)
    .map(({ twi }) => twi)
  const choices =
    dictionary &&
    (await chooseTranslations(phraseKeysOf(drafts), dictionary, { trainingTexts, language, chat }))

  const align =
    options.aligner === 'model'
      ? languageModelAligner(chat!, language)
      : statisticalAligner(
          options.threshold,
          dictionary && ((english) => dictionary.get(phraseKey(english))?.map(fold) ?? []),
        )
  const alignment = await align(
    drafts.map((draft) => draft.lines),
    (share) => progress({ stage: 'Aligning', done: Math.floor(share * drafts.length), total: drafts.length }),
  )

  const termOptions = { translations: choices?.translations ?? new Map(), keepCopies: options.keepCopies }
  const bySplit = groupBy(drafts, (draft) => splitOf(draft.document))
  const splits = splitsOf(bySplit, (draft, split) => ({
    ...finishChunk(draft, split, alignment.matches, termOptions),
    tokens: draft.tokens,
    overLimit: draft.tokens > options.maxTokens,
  }))

  const inputs: FileRecord[] = []
  for (const file of input.files) inputs.push(await describeFile(file))
  const entries = dictionary && choices ? { entries: dictionary.size, ...choices.counts } : null
  const description = {
    title: options.title ?? `English–${language} glossary chunks`,
    description:
      options.description ??
      `English–${language} training pairs in which key noun phrases are already translated in place, in angle brackets.`,
    license: options.license,
    attribution: options.attribution,
    language: code,
    rows: drafts.length,
    options: recordedOptions(options),
    inputs,
    statistics: { dictionary: entries, skipped },
    method: describeMethod(options),
    notes: [
      describeDictionary(entries),
      ...describeSkipped(skipped),
      ...describeLongLines(drafts.flatMap((draft) => draft.lines)),
      ...alignment.notes,
      ...describeRepeats(bySplit),
    ],
  }
  const result = await writeGloss(destination, splits, description, context)
  const notes = [...input.notes, ...(chat?.notes() ?? []), ...(await describeVerdicts(result.data))]
  return { ...result, summary: [...notes, result.summary].join('\n\n') }
}

export async function buildGloss(options: GlossOptions, context: TaskContext): Promise<TaskResult<Dataset>> {
  context.progress({ stage: 'Reading', done: 0 })
  const input = await readDocuments(options.files, options)
  if (!options.dictionary) return buildFromDocuments(input, undefined, options, context)
  const dictionary = await readDictionary(options.dictionary, options)
  return buildFromDocuments(
    { ...input, files: [...input.files, options.dictionary] },
    dictionary,
    options,
    context,
  )
}
