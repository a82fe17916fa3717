import type { Location } from '../dataset/manifest.ts'

export const FLAG_LABELS = {
  misaligned: 'Misaligned',
  'cut-short': 'Cut short',
  untranslated: 'Untranslated',
  empty: 'Empty',
  'wrong-language': 'Wrong language',
  numbers: 'Numbers differ',
  damaged: 'Damaged text',
  duplicate: 'Duplicate',
  leaked: 'Leaked',
} as const

export type AuditFlag = keyof typeof FLAG_LABELS

export const FLAGS = Object.keys(FLAG_LABELS) as AuditFlag[]

/** One reason to doubt a row. */
export interface Finding {
  flag: AuditFlag
  /** The text at fault, unless it is the whole row. */
  column?: string
  /** A sentence for people. */
  note: string
  /** What to highlight, by column: the words without a partner, or the damage. */
  marks?: Record<string, string[]>
  /** The row that this one repeats. */
  twin?: Location
  /** In a shifted run: the translation belongs to the source this many rows on. */
  shift?: 1 | -1
  /** `clean` drops the row without being asked. */
  certain?: boolean
}

/** What the checks make of one row: how likely it is to be at fault, and why. */
export class Assessment {
  readonly findings: Finding[] = []
  suspicion = 0

  /** The gravest doubt decides, so that a row in six languages is not suspected for their number. */
  add(suspicion: number, finding?: Finding): void {
    this.suspicion = Math.max(this.suspicion, suspicion)
    if (finding) this.findings.push(finding)
  }
}

export const flagsOf = (findings: readonly Finding[]): AuditFlag[] =>
  FLAGS.filter((flag) => findings.some((finding) => finding.flag === flag))
