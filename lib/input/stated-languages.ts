// A table with no other place for its languages states them in columns such as `source_language` and `tgt_lang`.
import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Row } from '../base/row.ts'
import { languageOfColumn, languageOfName } from './column-languages.ts'

const LANGUAGE_COLUMN = /^(.+?)[\s_-]?lang(?:uage)?$/i

interface Texts {
  columns: readonly { name: string }[]
  texts?: readonly { column: string; language: string }[]
  roles?: { source?: string }
}

/** Of some columns, the one that states a text's language: its own, or else that of its side. */
export function languageColumnOf(
  text: string,
  isSource: boolean,
  columns: readonly string[],
): string | undefined {
  const subjectOf = (column: string): string => LANGUAGE_COLUMN.exec(column)?.[1] ?? ''
  const side = isSource ? /^(source|src)$/i : /^(target|tgt|trg)$/i
  return (
    columns.find((column) => subjectOf(column) === text) ??
    (languageOfName(text) ? undefined : columns.find((column) => side.test(subjectOf(column))))
  )
}

/** A table's cells, with a column for each language that the names do not tell. */
export function withLanguageColumns({ columns, texts = [], roles }: Texts): {
  names: string[]
  cellsOf(row: Row): unknown[]
} {
  const own = columns.map(({ name }) => name)
  const targets = new Set(
    texts.filter(({ column }) => column !== roles?.source).map(({ language }) => language),
  )
  const added = new Map<string, string>()
  for (const { column, language } of texts) {
    const isSource = column === roles?.source
    const isTold = language === (languageOfColumn(column) ?? UNKNOWN_LANGUAGE)
    if (isTold || language === UNKNOWN_LANGUAGE || languageColumnOf(column, isSource, own)) continue
    const isShared = !isSource && targets.size === 1 && !languageOfName(column)
    added.set(`${isShared ? 'target' : column}_language`, language)
  }
  const languages = [...added.values()]
  return {
    names: [...own, ...added.keys()],
    cellsOf: (row) => [...own.map((name) => row[name] ?? null), ...languages],
  }
}
