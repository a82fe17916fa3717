import { foldLookAlikes } from '../base/look-alikes.ts'
import type { Row } from '../base/row.ts'
import { readDecisions, type Standing } from './decisions.ts'
import type { AuditFlag } from './flags.ts'
import type { CleanOptions } from './options.ts'
import { type AuditResult, type AuditSummary, findingsOf, readResults } from './results.ts'
import type { AuditScope } from './scope.ts'
import { cutRow } from './units.ts'

/** A row of `changes.parquet`. */
export interface Change {
  id: string
  line: number | null
  split: string
  change: 'dropped' | 'edited' | 'mended'
  reason: AuditFlag | 'decision'
}

/** Applies the decisions and the rules to each row of a dataset in turn, and records what it did. */
export class Cleaner {
  readonly changes: Change[] = []
  readonly #scope: AuditScope
  readonly #audit: AuditSummary
  readonly #options: CleanOptions
  readonly #results: AsyncGenerator<AuditResult>
  readonly #decisions: Map<string, Standing>

  constructor(scope: AuditScope, audit: AuditSummary, options: CleanOptions) {
    this.#scope = scope
    this.#audit = audit
    this.#options = options
    this.#results = readResults(scope, audit)
    this.#decisions = readDecisions(scope)
  }

  /** Gives the same row if nothing changes, and undefined if nothing is left. */
  async clean(row: Row, split: string): Promise<Row | undefined> {
    const { columns } = this.#audit
    const before = this.changes.length
    const kept: string[][] = []
    for (const { line, texts } of cutRow(row, columns, this.#scope.hasLines)) {
      const result: AuditResult = (await this.#results.next()).value
      const record = (change: Change['change'], reason: Change['reason']): void =>
        void this.changes.push({ id: result.id, line: line || null, split, change, reason })
      const decision = this.#decisions.get(result.key)
      const reason = this.#reasonToDrop(result, decision)
      if (reason) {
        record('dropped', reason)
        continue
      }
      const edited = texts.map((text, side) => decision?.texts?.[columns[side]!] ?? text)
      const mended = edited.map((text, side) => (this.#mends(columns[side]!) ? foldLookAlikes(text) : text))
      if (decision?.verdict === 'edit') record('edited', 'decision')
      else if (mended.some((text, side) => text !== texts[side])) record('mended', 'damaged')
      kept.push(mended)
    }
    if (this.changes.length === before) return row
    if (kept.length === 0) return undefined
    const texts = columns.map((column, side) => [column, kept.map((unit) => unit[side]).join('\n')])
    return { ...row, ...Object.fromEntries(texts) }
  }

  #mends(column: string): boolean {
    return this.#options.mendLetters && this.#audit.openVowels.includes(column)
  }

  /** A person's decision stands over every rule. */
  #reasonToDrop(result: AuditResult, decision: Standing | undefined): Change['reason'] | undefined {
    if (decision) return decision.verdict === 'drop' ? 'decision' : undefined
    const asked: readonly AuditFlag[] = this.#options.drop
    const findings = findingsOf(result)
    return (findings.find(({ certain }) => certain) ?? findings.find(({ flag }) => asked.includes(flag)))
      ?.flag
  }
}
