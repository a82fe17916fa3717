import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { freeName } from '../base/free-name.ts'
import { languageName, UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Row } from '../base/row.ts'
import type { Dataset, TextColumn } from '../dataset/manifest.ts'
import { refuseIfReplaced } from '../dataset/open.ts'
import { readColumns, readRowsAt } from '../dataset/read.ts'
import { filtersOf } from '../query/selection.ts'
import { parseOptions } from '../workspace/task.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Campaign, type RatingItem, provenanceOf, type ShownText } from './campaign.ts'
import { shortlist, type Shortlisted } from './candidates.ts'
import { drawLine, sentenceAt } from './chain-sentence.ts'
import { createCampaign } from './create.ts'
import { defaultColumns } from './dataset-defaults.ts'
import { campaignSettings, type DatasetCampaignOptions } from './options.ts'
import { listCampaigns } from './store.ts'

interface Columns {
  source: TextColumn
  translations: TextColumn[]
}

/** Gives one row's text in a column, or is undefined for a row with nothing to rate. */
type Sides = ((column: TextColumn) => ShownText) | undefined

const textOf = (row: Row, column: string): string => String(row[column] ?? '')

function wholeTexts(row: Row): Sides {
  return ({ column, language }) => ({ text: textOf(row, column), language })
}

function oneSentence(id: string, row: Row, english: string, seed: number): Sides {
  const lineCounts = new Set(Object.keys(row).map((column) => textOf(row, column).split('\n').length))
  const line = lineCounts.size === 1 ? drawLine(id, textOf(row, english), seed) : undefined
  return line === undefined
    ? undefined
    : ({ column, language }) => sentenceAt(textOf(row, column), language, line)
}

function chooseColumns(
  { name, manifest }: Dataset,
  chosen: Pick<DatasetCampaignOptions, 'source' | 'translations'>,
): Columns {
  const { texts } = manifest
  const { source, translations: usual } = defaultColumns(manifest, chosen.source)
  const translations = [...new Set(chosen.translations ?? usual)]
  if (source === undefined || texts.length < 2) {
    throw new InputError(
      `Rating needs a source and a translation, but ${name} has fewer than two text columns.`,
    )
  }
  if (translations.includes(source))
    throw new InputError(`"${source}" cannot be both source and translation.`)
  const find = (column: string): TextColumn => {
    const found = texts.find((text) => text.column === column)
    if (found) return found
    throw new InputError(
      `${name} has no text column "${column}". It has: ${listed(texts.map((text) => text.column))}.`,
    )
  }
  const systems = translations.map(find)
  // A language shown for some systems and not for others would tell them apart.
  const isUnstated = systems.some(({ language }) => language === UNKNOWN_LANGUAGE)
  return {
    source: find(source),
    translations: isUnstated
      ? systems.map(({ column }) => ({ column, language: UNKNOWN_LANGUAGE }))
      : systems,
  }
}

/** The number of each row's line, which a dataset has if it came from line-aligned files. */
async function linesOf(dataset: Dataset, drawn: Shortlisted[]): Promise<(number | undefined)[]> {
  const columns = await readColumns(dataset).finally(() => refuseIfReplaced(dataset))
  if (!columns.some(({ name, type }) => name === 'line' && /^int\d+$/.test(type))) return []
  return (await readRowsAt(dataset, drawn, ['line'])).map(({ line }) =>
    line == null ? undefined : Number(line),
  )
}

async function readDrawn(
  dataset: Dataset,
  { source, translations }: Columns,
  drawn: Shortlisted[],
  seed: number,
): Promise<RatingItem[]> {
  const { kind, texts } = dataset.manifest
  const isChains = kind === 'chains'
  // A chain's sentence is chosen by its English, whichever languages are rated.
  const counted = (isChains && texts.find(({ language }) => language === 'en')) || source
  const columns = new Set([counted, source, ...translations].map(({ column }) => column))
  const rows = await readRowsAt(dataset, drawn, [...columns])
  const lines = await linesOf(dataset, drawn)
  return drawn.flatMap(({ id }, index) => {
    const sideOf = isChains ? oneSentence(id, rows[index]!, counted.column, seed) : wholeTexts(rows[index]!)
    if (!sideOf) return []
    return translations.map((translation) => ({
      id,
      line: lines[index],
      system: translations.length > 1 ? translation.column : undefined,
      source: sideOf(source),
      translation: sideOf(translation),
    }))
  })
}

function titleOf({ name, manifest }: Dataset, { source, translations }: Columns): string {
  const languages = [source, ...translations].map(({ language }) => languageName(language))
  return manifest.kind === 'chains' ? `${name}, ${languages.join('–')}` : name
}

export async function createDatasetCampaign(
  workspace: Workspace,
  dataset: Dataset,
  { view = '', stratify, source, translations, ...chosen }: Omit<DatasetCampaignOptions, 'dataset'> = {},
): Promise<Campaign> {
  const settings = parseOptions(campaignSettings, chosen)
  const columns = chooseColumns(dataset, { source, translations })
  const titles = new Set(listCampaigns(workspace).map(({ title }) => title))
  const title = settings.title || freeName(titleOf(dataset, columns), '-', (name) => titles.has(name))

  return createCampaign(
    workspace,
    {
      dataset: provenanceOf(dataset),
      view: filtersOf(dataset, view),
      ...(await shortlist(dataset, { view, stratify, ...settings }).finally(() => refuseIfReplaced(dataset))),
      itemsOf: (drawn, seed) => readDrawn(dataset, columns, drawn, seed),
    },
    { ...settings, title },
  )
}
