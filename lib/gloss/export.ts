import { InputError } from '../base/errors.ts'
import { languageName } from '../base/languages.ts'
import { type ExportFile, writeExport } from '../dataset/export-file.ts'
import type { ExportFormat } from '../dataset/export-formats.ts'
import type { ExportedTable } from '../dataset/export.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { columnsOf } from '../dataset/parquet-writer.ts'
import { readStored } from '../dataset/read.ts'
import { modelInput, TRAINING_SPLIT } from '../dataset/splits.ts'
import type { TaskResult } from '../workspace/task.ts'
import { type ChunkRow, targetLanguage } from './chunk.ts'
import type { ExportChoice } from './export-options.ts'
import { readGlossary } from './glossary.ts'
import { openGloss } from './read.ts'

export const NLLB_CODES: Record<string, string> = { tw: 'twi_Latn', twi: 'twi_Latn', ak: 'aka_Latn' }

function requireSplit({ name, manifest }: Dataset, split: string): void {
  const splits = new Set(manifest.shards.map((shard) => shard.split))
  if (!splits.has(split))
    throw new InputError(`${name} has no split "${split}". It has: ${[...splits].join(', ')}.`)
}

function languageColumns(language: string, nllbCode = NLLB_CODES[language]): Record<string, string> {
  if (nllbCode) return { src_lang: 'eng_Latn', tgt_lang: nllbCode }
  throw new InputError(`Give NLLB’s code for ${languageName(language)} with --nllb-code, such as ewe_Latn.`)
}

function trainingTable(dataset: Dataset, choice: ExportChoice, terms: Record<string, string>): ExportedTable {
  if (choice.split) requireSplit(dataset, choice.split)
  const language = targetLanguage(dataset.manifest)
  const prefix = choice.as === 'umt5' ? `translate English to ${languageName(language)}: ` : ''
  const constants = { ...(choice.as === 'nllb' && languageColumns(language, choice.nllbCode)), ...terms }

  async function* rows(): AsyncGenerator<object> {
    for (const { path, split } of dataset.manifest.shards) {
      if (choice.split && split !== choice.split) continue
      for await (const row of readStored<ChunkRow>(dataset, path)) {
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

/** A row for each phrase, with its commonest rendering. It can be given back as a dictionary. */
async function glossaryTable(dataset: Dataset, terms: Record<string, string>): Promise<ExportedTable> {
  requireSplit(dataset, TRAINING_SPLIT)
  const { entries } = await readGlossary(dataset, { split: TRAINING_SPLIT, order: 'frequent' })
  return {
    columns: columnsOf({
      english: 'text',
      twi: 'text',
      count: 'int32',
      occurrences: 'int32',
      license: 'string',
      attribution: 'string',
    }),
    rows: entries.map(({ phrase, occurrences, renderings: [best] }) => ({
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
  choice: ExportChoice,
  format: ExportFormat,
): Promise<ExportedTable> {
  const { license, attribution } = dataset.manifest
  if (choice.as === 'glossary') {
    if (choice.split && choice.split !== TRAINING_SPLIT)
      throw new InputError('A glossary comes from the training split only.')
    return glossaryTable(dataset, { license, attribution })
  }
  if (format === 'csv') {
    throw new InputError(
      'Export training pairs as JSON Lines or Parquet: CSV would put an apostrophe before lines such as "- item".',
    )
  }
  return trainingTable(dataset, choice, { license, attribution })
}

export async function exportGloss(
  options: ExportChoice & ExportFile & { folder: string },
): Promise<TaskResult<{ path: string }>> {
  const dataset = await openGloss(options.folder)
  await writeExport(options, (format) => exportedTable(dataset, options, format))
  return { summary: `Written to ${options.out}`, data: { path: options.out } }
}
