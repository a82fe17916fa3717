import type { Alignment } from '../align/aligner.ts'
import { statisticalAligner } from '../align/statistical.ts'
import { describeFile, type FileRecord } from '../base/checksum.ts'
import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { stemOf } from '../base/files.ts'
import { languageName } from '../base/languages.ts'
import { fold, phraseKey, textOf } from '../base/words.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { TRAINING_SPLIT } from '../dataset/splits.ts'
import { checkDestination } from '../dataset/staging.ts'
import { answerCacheFolder } from '../models/cache.ts'
import { type Chat, openChat } from '../models/chat.ts'
import { destinationOf } from '../workspace/destination.ts'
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
import { type Dictionary, readDictionary } from './input/dictionary.ts'
import type { Documents, Skipped } from './input/document.ts'
import { readDocuments } from './input/read.ts'
import { assignSplits } from './input/splits.ts'
import { languageModelAligner } from './model-aligner.ts'
import type { GlossOptions } from './options.ts'
import { joinLines, pairLines } from './packing.ts'
import { shiftedTerm, type TermOptions, termsOfLine } from './terms.ts'
import { chooseTranslations } from './translations.ts'
import { type ChunkToWrite, type SplitToWrite, writeGloss } from './write.ts'

function chatOf(
  { aligner, endpoint, model, concurrency, timeout }: GlossOptions,
  { workspace }: TaskContext,
): Chat | undefined {
  if (aligner === 'built-in' && !endpoint && !model) return undefined
  if (!endpoint || !model) throw new InputError('A language model needs both --endpoint and --model.')
  return openChat({
    url: endpoint,
    model,
    concurrency,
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

function phraseKeysOf(drafts: readonly ChunkDraft[]): Set<string> {
  const keys = new Set<string>()
  for (const { english, phrases } of drafts.flatMap((draft) => draft.lines)) {
    for (const phrase of phrases) keys.add(phraseKey(textOf(english, phrase)))
  }
  return keys
}

function termsOfChunk(
  { lines }: ChunkDraft,
  { matches }: Alignment,
  options: TermOptions,
): ChunkToWrite['terms'] {
  // The first line's breaks are not in the chunk.
  let englishEnd = -lines[0]!.breaks
  let twiEnd = englishEnd
  return lines.flatMap((line) => {
    const [englishStart, twiStart] = [englishEnd + line.breaks, twiEnd + line.breaks]
    englishEnd = englishStart + line.english.length
    twiEnd = twiStart + line.twi.length
    return termsOfLine(line, matches.get(line) ?? [], options).map((term) =>
      shiftedTerm(term, englishStart, twiStart),
    )
  })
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
  context: TaskContext,
): Promise<TaskResult<Dataset>> {
  const { workspace, progress } = context
  const destination = destinationOf(options, workspace, stemOf(options.files[0]!))
  checkDestination(destination)
  const chat = chatOf(options, context)
  const code = options.language ?? input.language ?? 'tw'
  const language = languageName(code)
  const { paired, skipped } = pairDocuments(input)
  const splitOf = assignSplits(paired, options)
  const drafts = await draftChunks(paired, options, context)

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
    id: draft.id,
    document: draft.document.id,
    split,
    english: joinLines(draft.lines, 'english'),
    twi: joinLines(draft.lines, 'twi'),
    terms: termsOfChunk(draft, alignment, termOptions),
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
  return { ...result, summary: [...input.notes, result.summary].join('\n\n') }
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
