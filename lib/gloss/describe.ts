import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { PhrasedLine } from '../align/aligner.ts'
import { counted, formatCount, listed } from '../base/format.ts'
import { TRAINING_SPLIT } from '../dataset/splits.ts'
import type { ChunkDraft } from './drafts.ts'
import type { Skipped } from './input/document.ts'
import { wordingOf } from './input/splits.ts'
import type { GlossOptions } from './options.ts'
import { MAX_LINE_LENGTH } from './phrased-line.ts'
import type { ChoiceCounts } from './translations.ts'

export interface DictionaryStatistics extends ChoiceCounts {
  entries: number
}

/** A tokenizer's file goes by its name alone: where it lay is no business of the dataset's. */
const tokenizerName = (tokenizer: string): string => (existsSync(tokenizer) ? basename(tokenizer) : tokenizer)

/** The options that shaped the result. The endpoint's address is left out, since a dataset is for sharing. */
export function recordedOptions(options: GlossOptions): Record<string, unknown> {
  const { maxTokens, keepCopies, aligner, threshold, model, parameter, validation, test, seed } = options
  const tokenizer = tokenizerName(options.tokenizer)
  return { tokenizer, maxTokens, keepCopies, aligner, threshold, model, parameter, validation, test, seed }
}

export function describeMethod({
  tokenizer,
  maxTokens,
  aligner,
  model,
  threshold,
  keepCopies,
}: GlossOptions): string {
  const unit =
    tokenizer === 'words' ? 'words of English' : `tokens of English, by ${tokenizerName(tokenizer)}`
  const alignedBy =
    aligner === 'model'
      ? `the language model ${model}`
      : `Hexapla’s statistical aligner, trained on this corpus, at a confidence of ${threshold} or more`
  return [
    `Lines are paired and packed into chunks of at most ${maxTokens} ${unit}.`,
    `Noun phrases are looked up in the dictionary, and aligned with the reference by ${alignedBy}.`,
    `A span that only repeats the English is ${keepCopies ? 'bracketed too' : 'not bracketed'}.`,
    'The brackets are a machine’s work.',
  ].join(' ')
}

export function describeSkipped(skipped: readonly Skipped[]): string[] {
  if (skipped.length === 0) return []
  const names = listed(
    skipped.map(({ id, reason }) => `${id} (${reason})`),
    5,
  )
  return [`Skipped ${formatCount(skipped.length)}, all listed in manifest.json: ${names}.`]
}

export function describeDictionary(statistics: DictionaryStatistics | null): string {
  if (!statistics) return 'There is no dictionary, so english_dictionary has no terms.'
  const { entries, byModel, byFrequency, byOrder } = statistics
  const size = `The dictionary has ${counted(entries, 'entry', 'entries')}.`
  if (byModel + byFrequency + byOrder === 0) return size
  return `${size} Of those used that have several candidates, the model chose for ${formatCount(byModel)}, the training split for ${formatCount(byFrequency)}, and the file’s order for ${formatCount(byOrder)}.`
}

export function describeLongLines(lines: readonly PhrasedLine[]): string[] {
  const count = lines.filter(({ english }) => english.length > MAX_LINE_LENGTH).length
  return count > 0
    ? [
        `Kept without phrases, for having over ${formatCount(MAX_LINE_LENGTH)} characters: ${counted(count, 'line')}.`,
      ]
    : []
}

/** A drawn split never repeats another, but those that the input gives are kept as they are. */
export function describeRepeats(bySplit: ReadonlyMap<string, ChunkDraft[]>): string[] {
  const heldOut = [...bySplit].flatMap(([split, drafts]) => (split === TRAINING_SPLIT ? [] : drafts))
  if (heldOut.length === 0) return []
  const englishOf = ({ lines }: ChunkDraft): string => wordingOf(lines)
  const trained = new Set(bySplit.get(TRAINING_SPLIT)?.map(englishOf))
  trained.delete('')
  const count = heldOut.filter((draft) => trained.has(englishOf(draft))).length
  return count > 0
    ? [
        `Held out by the input’s own splits, but with English that the training split has too: ${counted(count, 'chunk')}.`,
      ]
    : []
}
