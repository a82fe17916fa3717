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
import { type Campaign, provenanceOf } from './campaign.ts'
import { readContents, shortlist, type Shortlisted } from './candidates.ts'
import { type DrawnLine, linesToRate, wholeRow } from './chain-sentence.ts'
import { type Draft, draftCampaign, storeCampaign } from './create.ts'
import { defaultColumns, hasLines } from './dataset-defaults.ts'
import type { Drawing, DrawnItem } from './draw.ts'
import { campaignSettings, type DatasetCampaignOptions } from './options.ts'
import { listCampaigns } from './store.ts'

interface Columns {
  source: TextColumn
  translations: TextColumn[]
}

const textOf = (row: Row, column: string): string => String(row[column] ?? '')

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
  drawing: Drawing,
): Promise<DrawnItem[]> {
  const isLong = hasLines(dataset.manifest)
  // A chain's sentence is chosen by its English, whichever languages are rated.
  const counted = (isLong && dataset.manifest.texts.find(({ language }) => language === 'en')) || source
  const columns = [...new Set([counted, source, ...translations].map(({ column }) => column))]
  const rows = await readRowsAt(dataset, drawn, columns)
  const numbers = isLong ? [] : await linesOf(dataset, drawn)
  const contents = isLong
    ? await readContents(
        dataset,
        drawn.map(({ id }) => id),
      )
    : undefined
  const linesIn = (id: string, index: number): DrawnLine[] => {
    if (!contents) return [wholeRow({ id, line: numbers[index] })]
    const row = rows[index]!
    const isAligned = new Set(columns.map((column) => textOf(row, column).split('\n').length)).size === 1
    return isAligned ? linesToRate(id, textOf(row, counted.column), contents.get(id)!, drawing) : []
  }
  return drawn.flatMap(({ id }, index) =>
    linesIn(id, index).flatMap(({ fields, sideOf }) => {
      const shown = sideOf(textOf(rows[index]!, source.column), source.language)
      return translations.map(({ column, language }) => ({
        ...fields,
        system: translations.length > 1 ? column : undefined,
        source: shown,
        translation: sideOf(textOf(rows[index]!, column), language),
      }))
    }),
  )
}

function titleOf({ name, manifest }: Dataset, { source, translations }: Columns): string {
  const languages = [source, ...translations].map(({ language }) => languageName(language))
  return hasLines(manifest) ? `${name}, ${languages.join('–')}` : name
}

type Options = Omit<DatasetCampaignOptions, 'dataset'>

export async function draftDatasetCampaign(
  workspace: Workspace,
  dataset: Dataset,
  { view = '', stratify, source, translations, ...chosen }: Options = {},
): Promise<Draft> {
  const settings = parseOptions(campaignSettings, chosen)
  const columns = chooseColumns(dataset, { source, translations })
  const titles = new Set(listCampaigns(workspace).map(({ title }) => title))
  const title = settings.title || freeName(titleOf(dataset, columns), '-', (name) => titles.has(name))

  const isLong = hasLines(dataset.manifest)
  const byDocument = settings.documents && !isLong

  return draftCampaign(
    {
      dataset: provenanceOf(dataset),
      view: filtersOf(dataset, view),
      ...(await shortlist(dataset, { view, stratify, byDocument, ...settings }).finally(() =>
        refuseIfReplaced(dataset),
      )),
      hasLines: isLong,
      itemsOf: (drawn, drawing) => readDrawn(dataset, columns, drawn, drawing),
    },
    { ...settings, title },
  )
}

export async function createDatasetCampaign(
  workspace: Workspace,
  dataset: Dataset,
  options?: Options,
): Promise<Campaign> {
  return storeCampaign(workspace, await draftDatasetCampaign(workspace, dataset, options))
}
