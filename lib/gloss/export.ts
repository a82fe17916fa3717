import { InputError } from '../base/errors.ts'
import { languageName } from '../base/languages.ts'
import { type ExportFile, writeExport } from '../dataset/export-file.ts'
import type { ExportFormat } from '../dataset/export-formats.ts'
import { type ExportedTable, findLoss } from '../dataset/export.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { columnsOf } from '../dataset/parquet-writer.ts'
import { readStored } from '../dataset/read.ts'
import { TRAINING_SPLIT } from '../dataset/splits.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { type ChunkRow, modelInput, rowOf, targetLanguage } from './chunk.ts'
import { type ExportChoice, GLOSSARY_FORMATS } from './export-options.ts'
import { readGlossary } from './glossary.ts'
import { nllbCodeOf } from './nllb.ts'
import { openGloss } from './read.ts'
import { type Corrections, describeOutcomes, readCorrections } from './review/state.ts'

function requireSplit({ name, manifest }: Dataset, split: string): void {
  const splits = new Set(manifest.shards.map((shard) => shard.split))
  if (!splits.has(split))
    throw new InputError(`${name} has no split "${split}". It has: ${[...splits].join(', ')}.`)
}

function languageColumns(language: string, nllbCode = nllbCodeOf(language)): Record<string, string> {
  if (nllbCode) return { src_lang: 'eng_Latn', tgt_lang: nllbCode }
  throw new InputError(`Give NLLB’s code for ${languageName(language)} with --nllb-code, such as ewe_Latn.`)
}

function trainingTable(
  dataset: Dataset,
  corrections: Corrections,
  choice: ExportChoice,
  terms: Record<string, string>,
): ExportedTable {
  if (choice.split) requireSplit(dataset, choice.split)
  const language = targetLanguage(dataset.manifest)
  const prefix = choice.as === 'umt5' ? `translate English to ${languageName(language)}: ` : ''
  const constants = { ...(choice.as === 'nllb' && languageColumns(language, choice.nllbCode)), ...terms }

  async function* rows(): AsyncGenerator<object> {
    for (const { path, split } of dataset.manifest.shards) {
      if (choice.split && split !== choice.split) continue
      for await (const stored of readStored<ChunkRow>(dataset, path)) {
        const corrected = split === TRAINING_SPLIT && corrections.get(stored.id)
        const row = corrected ? rowOf(corrected) : stored
        // Held-out input has the dictionary's terms, which the reference's brackets do not answer to.
        const target = split === TRAINING_SPLIT ? row.twi_bracketed : row.twi
        yield { id: row.id, split, input: prefix + modelInput(row, split), target, ...constants }
      }
    }
  }

  const columns = columnsOf({ id: 'text', split: 'string', input: 'text', target: 'text' })
  return {
    columns: [...columns, ...Object.keys(constants).map((name) => ({ name, type: 'string' as const }))],
    rows: rows(),
  }
}

/** A row for each phrase that is ever bracketed, with its commonest rendering. It can be given back as a dictionary. */
async function glossaryTable(
  dataset: Dataset,
  corrections: Corrections,
  terms: Record<string, string>,
): Promise<ExportedTable> {
  requireSplit(dataset, TRAINING_SPLIT)
  const { entries } = await readGlossary(dataset, corrections, { split: TRAINING_SPLIT, order: 'frequent' })
  return {
    columns: columnsOf({
      english: 'text',
      twi: 'text',
      count: 'int32',
      occurrences: 'int32',
      license: 'string',
      attribution: 'string',
    }),
    texts: [
      { column: 'english', language: 'en' },
      { column: 'twi', language: targetLanguage(dataset.manifest) },
    ],
    rows: entries
      .filter(({ renderings }) => renderings.length > 0)
      .map(({ phrase, occurrences, renderings: [best] }) => ({
        english: phrase,
        twi: best!.text,
        count: best!.count,
        occurrences,
        ...terms,
      })),
  }
}

/** Every row carries the licence and the attribution, since JSON Lines and CSV have no other place for them. */
export async function exportedTable(
  dataset: Dataset,
  corrections: Corrections,
  choice: ExportChoice,
  format: ExportFormat,
): Promise<ExportedTable> {
  const { license, attribution } = dataset.manifest
  if (choice.as === 'glossary') {
    if (choice.split && choice.split !== TRAINING_SPLIT)
      throw new InputError('A glossary comes from the training split only.')
    const table = await glossaryTable(dataset, corrections, { license, attribution })
    const loss = format === 'tbx' && (await findLoss(format, table))
    if (loss) throw new InputError(loss)
    return table
  }
  if (format === 'tbx')
    throw new InputError('TBX holds a glossary. Export training pairs as JSON Lines or Parquet.')
  if (format === 'csv') {
    throw new InputError(
      'Export training pairs as JSON Lines or Parquet: CSV would put an apostrophe before lines such as "- item".',
    )
  }
  return trainingTable(dataset, corrections, choice, { license, attribution })
}

export async function exportGloss(
  options: ExportChoice & ExportFile & { folder: string; uncorrected: boolean },
  { workspace }: TaskContext,
): Promise<TaskResult<{ path: string }>> {
  const dataset = await openGloss(options.folder)
  const corrections = options.uncorrected ? new Map() : await readCorrections(workspace, dataset)
  await writeExport(
    options,
    (format) => exportedTable(dataset, corrections, options, format),
    GLOSSARY_FORMATS,
  )
  const review =
    corrections.size > 0 ? `, with the reviewers’ corrections. ${describeOutcomes(corrections)}` : ''
  return { summary: `Written to ${options.out}${review}`, data: { path: options.out } }
}
