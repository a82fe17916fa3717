import { sum } from '../base/collections.ts'

export interface AnnotatorProgress {
  name: string
  revoked: boolean
  /** Attention checks count here, since the annotator cannot tell them apart. */
  done: number
  total: number
  checks: { passed: number; failed: number }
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
