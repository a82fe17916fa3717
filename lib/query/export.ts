import { InputError } from '../base/errors.ts'
import { counted, listed } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import { type ExportFile, writeExport, writeTextExport } from '../dataset/export-file.ts'
import { DATASET_FORMATS, type ExportFormat } from '../dataset/export-formats.ts'
import { type ExportedTable, exportResponse, findLoss, takesBytes, tooManyRows } from '../dataset/export.ts'
import { type Dataset, type Location, rowsIn } from '../dataset/manifest.ts'
import { unprovenShards } from '../dataset/parts.ts'
import { readColumns, streamRowsAt } from '../dataset/read.ts'
import { TRAINING_SPLIT } from '../dataset/splits.ts'
import { refuseIfDamaged } from '../dataset/verify.ts'
import { selectSamples } from './native.ts'

/** From this size on, it pays to leave a row's text undecoded. */
const LONG_ROW_BYTES = 4000

/** The rows of a view, from files that are as they were built. */
async function locate(dataset: Dataset, view: string, format: ExportFormat): Promise<Location[]> {
  await refuseIfDamaged(dataset, [dataset.manifest.index])
  const locations = await selectSamples(dataset, view)
  const refusal = tooManyRows(format, locations.length)
  if (refusal) throw new InputError(refusal)
  await refuseIfDamaged(dataset, await unprovenShards(dataset, locations))
  return locations
}

/** A `split` column follows the id, unless all of the dataset is for training. */
async function tableOf(
  dataset: Dataset,
  locations: readonly Location[],
  format: ExportFormat,
): Promise<ExportedTable> {
  const { shards, texts, roles, license, attribution } = dataset.manifest
  const columns = await readColumns(dataset)
  const addsSplit = shards.some(({ split }) => split !== TRAINING_SPLIT)
  if (addsSplit) {
    // A column of that name stays beside it, under another.
    const own = columns.find(({ name }) => name === 'split')
    if (own) own.name = 'original_split'
    columns.splice(1, 0, { name: 'split', type: 'string' })
  }
  const hasLongRows = rowsIn(dataset.manifest, LONG_ROW_BYTES) <= 1
  const stored = streamRowsAt(dataset, locations, { undecoded: takesBytes(format) && hasLongRows })
  async function* withSplits(): AsyncGenerator<Row> {
    let index = 0
    for await (const row of stored) {
      if ('split' in row) row.original_split = row.split
      row.split = shards[locations[index++]!._shard]!.split
      yield row
    }
  }
  const rows = addsSplit ? withSplits() : stored
  return { columns, rows, texts, roles, metadata: { license, attribution } }
}

/** What a format would lose of a view, in words, or nothing. */
export async function checkExport(
  dataset: Dataset,
  view: string,
  format: ExportFormat,
): Promise<{ loss?: string }> {
  return { loss: await findLoss(format, await tableOf(dataset, await locate(dataset, view, format), format)) }
}

/** `override` says how to accept a loss, and is false once that is done. */
async function exactTable(
  dataset: Dataset,
  view: string,
  format: ExportFormat,
  override: string | false,
): Promise<ExportedTable & { count: number }> {
  const locations = await locate(dataset, view, format)
  const loss = override && (await findLoss(format, await tableOf(dataset, locations, format)))
  if (loss) throw new InputError(`${loss} To export it all the same, add ${override}.`)
  return { ...(await tableOf(dataset, locations, format)), count: locations.length }
}

export async function downloadView(
  dataset: Dataset,
  view: string,
  format: ExportFormat,
  lossy: boolean,
): Promise<Response> {
  return exportResponse(dataset.name, format, await exactTable(dataset, view, format, !lossy && 'lossy=true'))
}

export async function writeView(
  dataset: Dataset,
  { view = '', lossy, ...file }: ExportFile & { view?: string; lossy: boolean },
): Promise<{ summary: string; data: { rows: number; paths: string[] } }> {
  let rows = 0
  async function tableFor(format: ExportFormat): Promise<ExportedTable> {
    const table = await exactTable(dataset, view, format, !lossy && '--lossy')
    rows = table.count
    return table
  }
  let paths = [file.out]
  if (/\.txt$/i.test(file.out)) paths = await writeTextExport(file, await tableFor('zip'))
  else await writeExport(file, tableFor, DATASET_FORMATS)
  return { summary: `${counted(rows, 'row')} written to ${listed(paths)}`, data: { rows, paths } }
}
