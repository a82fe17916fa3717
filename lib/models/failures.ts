import { groupBy } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, listed } from '../base/format.ts'

const REASONS = {
  'too-long': 'Too long for the context',
  cut: 'Cut off by the output cap',
  'ran-on': 'Ran on without end',
  refused: 'Refused or filtered',
  aborted: 'Aborted by the server',
  empty: 'Answered with no text',
  unusable: 'No usable answer',
}

export type FailureReason = keyof typeof REASONS

/** One request got no answer worth keeping, though others may. Nothing is cached for it. */
export class RejectedAnswer extends InputError {
  readonly reason: FailureReason

  constructor(reason: FailureReason, message: string) {
    super(message)
    this.reason = reason
  }
}

export interface Failure {
  id: string
  reason: FailureReason
  message: string
}

/** Throws any error that is not about this one request. */
export function failureOf(id: string, error: unknown): Failure {
  if (!(error instanceof RejectedAnswer)) throw error
  return { id, reason: error.reason, message: error.message }
}

/** A line for each reason, with its count, its ids and the first one's message. */
export function describeFailures(failures: readonly Failure[], noun: string): string[] {
  return [...groupBy(failures, ({ reason }) => reason)].map(([reason, group]) => {
    const ids = listed(group.map(({ id }) => id))
    return `${REASONS[reason]}: ${counted(group.length, noun)} (${ids}). ${group[0]!.message}`
  })
}
