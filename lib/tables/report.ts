import { groupBy, sum } from '../base/collections.ts'
import { counted, formatCount, formatTable } from '../base/format.ts'
import { knownLanguageName } from '../base/languages.ts'
import type { Manifest, TextColumn } from '../dataset/manifest.ts'
import type { Column } from '../dataset/parquet-writer.ts'
import type { DatasetKind } from '../workspace/kind.ts'

export function columnTable(columns: readonly Column[], texts: readonly TextColumn[]): string {
  const rows = columns.map(({ name, type }) => {
    const language = texts.find(({ column }) => column === name)?.language
    return [
      name,
      language === undefined ? type : `text, ${knownLanguageName(language) ?? 'language not stated'}`,
    ]
  })
  return formatTable(['Column', 'Holds'], rows)
}

export function importSummary(
  { rows, shards, texts, license }: Manifest,
  { noun, label }: DatasetKind,
  columns: readonly Column[],
  notes: readonly string[],
): string {
  const splits = [...groupBy(shards, ({ split }) => split)].map(
    ([split, files]) => `${split} ${formatCount(sum(files, (file) => file.rows))}`,
  )
  const headline = `Imported ${counted(rows, noun)} (${splits.join(', ')}). Kind: ${label}. Licence: ${license}.`
  return [headline, columnTable(columns, texts), ...notes].join('\n\n')
}
