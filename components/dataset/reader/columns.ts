import { textLabel } from '@/lib/base/languages.ts'
import { type Misalignment, findDoubts } from '@/lib/align/misalignment.ts'
import type { AuditFlag } from '@/lib/audit/flags.ts'
import type { Manifest } from '@/lib/dataset/manifest.ts'

/** One language of a chain or a document, or a system's translation of it. */
export interface ReaderText {
  /** Names the column in the URL. */
  key: string
  label: string
  language: string
  lines: string[]
}

export interface ReaderColumn extends ReaderText {
  /** Whether it has as many lines as the source. */
  aligned: boolean
  doubts: (Misalignment | AuditFlag | undefined)[]
}

/** The dataset's own texts, as columns. */
export function ownColumns(
  manifest: Manifest,
  linesOf: (column: string, index: number) => string[],
): ReaderColumn[] {
  const texts = manifest.texts.map((text, index) => ({
    key: text.column,
    label: textLabel(text),
    language: text.language,
    lines: linesOf(text.column, index),
  }))
  return toColumns(texts, manifest)
}

export function sourceOf<Text extends ReaderText>(texts: readonly Text[], { roles }: Manifest): Text {
  return texts.find(({ key }) => key === roles.source) ?? texts[0]!
}

export function toColumns(texts: readonly ReaderText[], manifest: Manifest): ReaderColumn[] {
  const source = sourceOf(texts, manifest)
  const translations = [source.key, ...manifest.roles.references, ...manifest.roles.systems]
  // A text without a role, such as a comment, is not meant to match the source.
  const isCompared = ({ key }: ReaderText): boolean =>
    translations.includes(key) || !manifest.texts.some(({ column }) => column === key)
  const isAligned = ({ lines }: ReaderText): boolean => lines.length === source.lines.length
  const doubts = findDoubts(
    source.lines,
    texts.map((text) => (isAligned(text) && isCompared(text) ? text.lines : [])),
  )
  return texts.map((text, index) => ({ ...text, aligned: isAligned(text), doubts: doubts[index]! }))
}
