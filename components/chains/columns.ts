import { type Misalignment, findDoubts } from '@/lib/chains/misalignment.ts'

/** A whole text of a chain: one of its languages, or a system's translation. */
export interface ChainText {
  /** Names the column in the URL. */
  key: string
  label: string
  language: string
  text: string
}

export interface ReaderColumn extends ChainText {
  lines: string[]
  /** Whether it has as many lines as the first text. */
  aligned: boolean
  doubts: (Misalignment | undefined)[]
}

export function toColumns(texts: readonly ChainText[]): ReaderColumn[] {
  const split = texts.map((text) => ({ ...text, lines: text.text.split(/\r?\n/) }))
  const source = split[0]!.lines
  const doubts = findDoubts(
    source,
    split.map(({ lines }) => (lines.length === source.length ? lines : [])),
  )
  return split.map((column, index) => ({
    ...column,
    aligned: column.lines.length === source.length,
    doubts: doubts[index]!,
  }))
}

/** The columns that `?show=` names, in its order. If it names none, all of them. */
export function shownColumns(columns: ReaderColumn[], show: readonly string[]): ReaderColumn[] {
  const named = [...new Set(show)].flatMap((key) => columns.find((column) => column.key === key) ?? [])
  return named.length > 0 ? named : columns
}
