import { InputError } from '../base/errors.ts'
import type { Row } from '../base/row.ts'
import type { LayoutFinder } from '../dataset/layout.ts'
import type { Dataset, TextColumn } from '../dataset/manifest.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** What an audit needs to know of a kind of dataset. Plain data, so that it can go to another process. */
export interface AuditScope {
  workspace: Workspace
  dataset: Dataset
  /** A row is many aligned lines, and each is audited by itself. */
  hasLines: boolean
}

/** How a kind's dataset is written again. Without it, each row's index entry is copied. */
export interface Rewriter {
  findLayout: LayoutFinder
  /** Brings a row's other columns into line with its changed texts. */
  amend(row: Row): Row
}

/** The source, then its references. Systems' outputs stand in only where there is no reference. */
export function auditedTexts({ name, manifest: { texts, roles } }: Dataset): TextColumn[] {
  if (texts.length === 0) throw new InputError(`${name} has no text to audit.`)
  const source = roles.source ?? texts[0]!.column
  const targets = roles.references.length > 0 ? roles.references : roles.systems
  return [source, ...targets].flatMap((column) => texts.find((text) => text.column === column) ?? [])
}

export const unitNoun = ({ hasLines }: Pick<AuditScope, 'hasLines'>): string => (hasLines ? 'line' : 'row')

export const isHeldOut = (split: string): boolean => /test|^dev|^val|^eval|held/i.test(split)
