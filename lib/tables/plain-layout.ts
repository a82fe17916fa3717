import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { knownLanguageName, UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { IndexEntry } from '../dataset/draft.ts'
import { type Layout, writeSplits } from '../dataset/layout.ts'
import type { TextColumn } from '../dataset/manifest.ts'
import type { Column } from '../dataset/parquet-writer.ts'
import { languageOfColumn, languageOfName } from '../input/column-languages.ts'
import { foldName } from '../input/source.ts'
import { NAMES_AN_ID, type PlannedColumn } from './plan.ts'

const MAX_FILTERS = 8
const NUMERIC = ['int32', 'int64', 'double']

function namedText(columns: readonly PlannedColumn[], choice: string): TextColumn {
  const [, name, code] = /^(.+?)(?:=([^=]+))?$/s.exec(choice)!
  const column =
    columns.find((candidate) => candidate.name === name) ??
    columns.find((candidate) => foldName(candidate.name) === foldName(name!))
  if (!column || column.type.endsWith('[]')) {
    const names = columns.filter(({ type }) => !type.endsWith('[]')).map((candidate) => candidate.name)
    throw new InputError(
      `--text: "${name}" is not among the columns that can hold text: ${listed(names, 20)}.`,
    )
  }
  if (code === undefined)
    return { column: column.name, language: languageOfColumn(column.name) ?? UNKNOWN_LANGUAGE }
  const language = languageOfName(code) ?? (knownLanguageName(code) && code)
  if (!language)
    throw new InputError(`--text: "${code}" is not a language’s code, such as fr, or its English name.`)
  return { column: column.name, language }
}

/** Columns that are named for a language, or hold sentences. Unless two languages are named, also any of varied words. */
function foundTexts(columns: readonly PlannedColumn[]): TextColumn[] {
  const prose = columns.filter(({ name, profile }) => profile.isProse && !NAMES_AN_ID.test(name))
  const sure = prose.filter(
    ({ name, profile }) => languageOfName(name) || (profile.hasSentences && profile.categories !== 1),
  )
  const named = sure.filter(({ name }) => languageOfColumn(name))
  const isLikely = ({ name, profile }: PlannedColumn): boolean =>
    !profile.categories && (named.length < 2 || languageOfColumn(name) !== undefined)
  return prose
    .filter((column) => sure.includes(column) || isLikely(column))
    .map(({ name }) => ({ column: name, language: languageOfColumn(name) ?? UNKNOWN_LANGUAGE }))
}

/** Any table. `chosen` are the text columns that the user named, as COLUMN or COLUMN=LANGUAGE. */
export function plainLayout(
  planned: readonly PlannedColumn[],
  splitCount: number,
  chosen?: readonly string[],
): Layout {
  const texts = chosen?.length
    ? [...new Set(chosen)].map((choice) => namedText(planned, choice))
    : foundTexts(planned)
  const isText = ({ name }: Column): boolean => texts.some(({ column }) => column === name)
  const others = planned.filter((column) => !isText(column))
  const measures = others.filter(({ type }) => NUMERIC.includes(type)).slice(0, MAX_FILTERS)
  const facets = others
    .filter(({ type, profile }) => !NUMERIC.includes(type) && (profile.categories ?? 0) > 1)
    .slice(0, MAX_FILTERS)

  const isFree = (name: string): boolean => !planned.some((column) => column.name.toLowerCase() === name)
  const split: Column[] = splitCount > 1 && isFree('split') ? [{ name: 'split', type: 'string' }] : []
  const length: Column[] =
    texts.length > 0 && isFree('characters') ? [{ name: 'characters', type: 'int32' }] : []
  const copied = [...facets, ...measures].map(({ name }) => name)
  const previewed =
    texts.length > 0 ? [texts[0]!.column] : planned.slice(0, MAX_FILTERS).map(({ name }) => name)
  return {
    kind: 'table',
    columns: planned.map((column) => (isText(column) ? { ...column, type: 'text' } : column)),
    index: [...split, ...facets, ...length, ...measures],
    async write(draft, splits, stored) {
      await writeSplits(draft, splits, stored, (row, splitName) => {
        const preview = previewed.map((name) => row[name] ?? '').join(' · ')
        const entry: IndexEntry = {
          id: row.id,
          _preview: preview,
          split: splitName,
          characters: preview.length,
        }
        for (const name of copied) entry[name] = row[name]
        return entry
      })
      const names = (columns: Column[]): string[] => columns.map(({ name }) => name)
      return {
        texts,
        facets: names([...split, ...facets]),
        measures: names([...length, ...measures]),
        statistics: {},
        notes: [],
      }
    },
  }
}
