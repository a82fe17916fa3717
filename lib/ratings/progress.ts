import { sum } from '../base/collections.ts'
import { formatAgreement } from '../base/format.ts'

export interface AnnotatorProgress {
  name: string
  revoked: boolean
  /** Attention checks count here, since the annotator cannot tell them apart. */
  done: number
  total: number
  checks: { passed: number; failed: number }
  /** The median time on an item. */
  seconds: number | null
  /** The correlation with the others' mean on shared items or, for choices, the share of theirs that are the same. */
  agreement: number | null
  leftOut: boolean
}

/** What a revoked annotator left undone is no longer awaited. */
export function totalProgress(progress: readonly Pick<AnnotatorProgress, 'revoked' | 'done' | 'total'>[]): {
  done: number
  total: number
} {
  return {
    done: sum(progress, ({ done }) => done),
    total: sum(progress, ({ revoked, done, total }) => (revoked ? done : total)),
  }
}

export const QUALITY_HEADINGS = ['Seconds an item', 'Checks passed', 'Agreement']

export function qualityOf({ seconds, checks: { passed, failed }, agreement }: AnnotatorProgress): string[] {
  return [
    seconds?.toFixed(1) ?? '–',
    passed + failed > 0 ? `${passed} of ${passed + failed}` : '–',
    agreement === null ? '–' : formatAgreement(agreement),
  ]
}
