import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { listed } from '../../base/format.ts'
import { writeExport } from '../../dataset/export-file.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { columnsOf } from '../../dataset/parquet-writer.ts'
import { writeWholeFile } from '../../dataset/staging.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { targetLanguage } from '../chunk.ts'
import { readDictionary } from '../input/dictionary.ts'
import { glossOptions } from '../options.ts'
import {
  type AppliedChunk,
  type AppliedRow,
  bracketDocuments,
  type EnglishDocument,
  joinChunks,
} from './bracket.ts'
import { dictionaryLookup, type Lookup } from './lookup.ts'
import type { ApplyOptions } from './options.ts'
import { readEnglish } from './read.ts'

const TEXT_FILE = /\.(md|markdown|txt)$/i
const ROWS_FILE = /\.(jsonl|parquet)$/i

export interface Applied {
  rows: AppliedRow[]
  /** The whole input, bracketed or, with a translator, translated. Each document begins a line. */
  text: string
}

/** Refuses before the work, which a translator makes slow. */
function checkOptions({ files, text, dictionary, dataset, terms, out, overwrite }: ApplyOptions): void {
  if (files.length > 0 === (text !== undefined))
    throw new InputError('Give either files of English or --text.')
  if (!dictionary && !dataset) throw new InputError('Give the terms with --dictionary or --dataset.')
  if (dictionary && terms)
    throw new InputError('--terms chooses among a dataset’s terms, so it does not go with --dictionary.')
  if (out === undefined) return
  if (!TEXT_FILE.test(out) && !ROWS_FILE.test(out))
    throw new InputError(`${out} should end in .jsonl, .parquet, .md or .txt.`)
  if (existsSync(out) && !overwrite) throw new InputError(`${out} exists. Add --overwrite to replace it.`)
}

async function lookupOf(
  options: ApplyOptions,
  language: string,
  { workspace }: TaskContext,
  dataset?: Dataset,
): Promise<Lookup> {
  const dictionary = options.dictionary ? await readDictionary(options.dictionary, options) : undefined
  if (!dataset) return dictionaryLookup(dictionary!, language)
  // Loaded late, since the SQL engine takes longer to start than a short text takes to bracket.
  const { choicesOf, glossaryLookup } = await import('./dataset-terms.ts')
  if (dictionary) return dictionaryLookup(dictionary, language, await choicesOf(dataset))
  return glossaryLookup(workspace, dataset, options.terms ?? 'both')
}

function documentRow(
  { id }: EnglishDocument,
  chunks: readonly AppliedChunk[],
  translated: boolean,
): AppliedRow {
  const english = joinChunks(chunks, (chunk) => chunk.english)
  const row = {
    id,
    document: id,
    english,
    english_dictionary: joinChunks(chunks, (chunk) => chunk.english_dictionary),
  }
  if (!translated) return row
  const isWhole = chunks.every(({ translation }) => translation !== null)
  const translation = isWhole ? joinChunks(chunks, (chunk) => chunk.translation!) : null
  return { ...row, translation, dropped: chunks.flatMap((chunk) => chunk.dropped!) }
}

async function save({ rows, text }: Applied, out: string, translated: boolean): Promise<void> {
  if (TEXT_FILE.test(out)) return writeWholeFile(out, (draft) => writeFile(draft, `${text}\n`))
  const columns = columnsOf({
    english: 'text',
    english_dictionary: 'text',
    id: 'text',
    document: 'text',
    ...(translated && { translation: 'text', dropped: 'text[]' }),
  })
  await writeExport({ out, overwrite: true }, () => ({ columns, rows }))
}

/** As a block of Markdown that nothing in the text can close. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}\n${text}\n${fence}`
}

export async function applyGloss(options: ApplyOptions, context: TaskContext): Promise<TaskResult<Applied>> {
  checkOptions(options)
  context.progress({ stage: 'Reading', done: 0 })
  const dataset = options.dataset ? await (await import('../read.ts')).openGloss(options.dataset) : undefined
  const language = options.language ?? (dataset ? targetLanguage(dataset.manifest) : 'tw')
  const built = dataset?.manifest.options
  const chunking = glossOptions.pick({ tokenizer: true, maxTokens: true }).parse({
    tokenizer: options.tokenizer ?? built?.tokenizer,
    maxTokens: options.maxTokens ?? built?.maxTokens,
  })
  const input =
    options.text === undefined
      ? await readEnglish(options.files, options)
      : { documents: [{ id: 'text', english: options.text }], skipped: [], notes: [] }
  if (!input.documents.some(({ english }) => /\S/.test(english)))
    throw new InputError('There is no English to bracket.')

  const lookUp = await lookupOf(options, language, context, dataset)
  const bracketed = await bracketDocuments(input.documents, lookUp, chunking, context)
  const translated = Boolean(options.translator ?? options.translatorUrl ?? options.translatorFile)
  const { chunks, notes } = translated
    ? await (await import('./translate.ts')).translateChunks(bracketed.chunks, language, options, context)
    : { chunks: bracketed.chunks, notes: [] }

  const byDocument = groupBy(chunks, ({ document }) => document)
  const chunksOf = ({ id }: EnglishDocument): AppliedChunk[] => byDocument.get(id) ?? []
  const textOf = (chunk: AppliedChunk): string =>
    translated ? (chunk.translation ?? chunk.english) : chunk.english_dictionary
  const data = {
    rows: options.documents
      ? input.documents.map((document) => documentRow(document, chunksOf(document), translated))
      : chunks.map(({ breaks: _breaks, ...row }) => row),
    text: input.documents.map((document) => joinChunks(chunksOf(document), textOf)).join('\n'),
  }
  if (options.out) await save(data, options.out, translated)
  const skipped = input.skipped.map(({ id, reason }) => `${id} (${reason})`)
  const summary = [
    ...(options.out ? [] : [fenced(data.text)]),
    ...input.notes,
    ...(skipped.length > 0 ? [`Skipped: ${listed(skipped)}.`] : []),
    ...bracketed.notes,
    ...notes,
    ...(options.out ? [`Written to ${options.out}`] : []),
  ]
  return { summary: summary.join('\n\n'), data }
}
