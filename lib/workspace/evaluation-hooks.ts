import type { Row } from '../base/row.ts'
import type { Manifest } from '../dataset/manifest.ts'

/** What can be wrong with an output. */
export type Flag = 'missing' | 'unaligned' | 'copies' | 'stopsEarly' | 'repeats'

export interface OutputTexts {
  source: string
  /** What the system was given: the source, unless the kind has `inputs`. */
  input: string
  reference: string
  /** Cleaned already. */
  output: string
}

/** What a kind sees in one output, beside its scores. */
export interface Inspection {
  flags: Flag[]
  /** The output and the reference cut at the same places, to show how quality goes with position. */
  parts?: { output: string; reference: string }[]
  /** The terms that the input asks for, and those of them that the output lacks. */
  terms?: { given: string[]; dropped: string[] }
}

/** What a kind of dataset adds to the scoring of systems. A plain table needs none of it. */
export interface EvaluationHooks {
  /** What every report is broken down by. */
  groups?: {
    /** The breakdown's key in the JSON. */
    key: 'tiers' | 'splits'
    label: string
    /** The index column. */
    column: string
    /** The groups that are reported even without a row, in order. */
    names?(manifest: Manifest): string[]
  }
  /** Rows for which this index column is false count only on request. `outside` completes "rows that are". */
  range?: { column: string; outside: string }
  /** The index column that gives a row's length. By default, the reference's words are counted. */
  length?: { column: string; label: string }
  /** For systems that are given something other than the source, and so translate in one direction only. */
  inputs?: {
    columns: string[]
    usual(row: Row, split: string): string
    /** Added to a model's prompt. */
    instruction: string
    /** The splits to translate, best first, where no view chooses. */
    heldOut: string[]
    /** Shown if no input has a term. */
    noTerms: string
  }
  /** A row is many aligned lines, and people rate one of them. */
  hasLines?: boolean
  /** The output as it is scored and rated. */
  clean?(output: string, source: string): string
  /** The flags that `inspect` can raise, beside the common ones. */
  flags?: Flag[]
  /** Is given the common flags of the output, and may change them. */
  inspect?(texts: OutputTexts, flags: Flag[]): Inspection
}
