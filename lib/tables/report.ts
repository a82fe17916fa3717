import { groupBy, sum } from '../base/collections.ts'
import { counted, formatCount, formatTable } from '../base/format.ts'
import { knownLanguageName, UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Manifest } from '../dataset/manifest.ts'
import type { Column } from '../dataset/parquet-writer.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import type { RoleName } from './options.ts'

type Described = Pick<Manifest, 'texts' | 'roles'>

export function roleOf(column: string, { texts, roles }: Described): RoleName {
  if (column === roles.source) return 'source'
  if (column === roles.document) return 'document'
  if (roles.references.includes(column)) return 'reference'
  if (roles.systems.includes(column)) return 'system'
  return texts.some((text) => text.column === column) ? 'text' : 'other'
}

export function columnTable(columns: readonly Column[], described: Described): string {
  const rows = columns.map(({ name, type }) => {
    const language = described.texts.find(({ column }) => column === name)?.language
    const languageName =
      language === UNKNOWN_LANGUAGE
        ? 'language not stated'
        : language && (knownLanguageName(language) ?? language)
    const role = roleOf(name, described)
    return [
      name,
      languageName ? `text, ${languageName}` : type,
      role === 'text' || role === 'other' ? '' : role,
    ]
  })
  return formatTable(['Column', 'Holds', 'Role'], rows)
}

export function importSummary(
  manifest: Manifest,
  { noun, label }: DatasetKind,
  columns: readonly Column[],
  notes: readonly string[],
): string {
  const splits = [...groupBy(manifest.shards, ({ split }) => split)].map(
    ([split, files]) => `${split} ${formatCount(sum(files, (file) => file.rows))}`,
  )
  const headline = `Imported ${counted(manifest.rows, noun)} (${splits.join(', ')}). Kind: ${label}. Licence: ${manifest.license}.`
  const advice =
    manifest.texts.length > 0 ? ['--role and --language change what a column was taken for.'] : []
  return [headline, columnTable(columns, manifest), ...advice, ...notes].join('\n\n')
}
