import { InputError } from '../../base/errors.ts'
import { TRAINING_SPLIT } from '../../dataset/splits.ts'
import { ranked } from '../../metrics/sample.ts'
import type { Document } from './document.ts'

export interface SplitOptions {
  /** Shares of the training documents, from 0 to 1. */
  validation: number
  test: number
  seed: number
}

/** The split of each document. Those held out are the lowest by the SHA-256 of `SEED:ID`, test first. */
export function assignSplits(
  documents: readonly Document[],
  { validation, test, seed }: SplitOptions,
): (document: Document) => string {
  const given = (document: Document): string => document.split ?? TRAINING_SPLIT
  if (validation + test === 0) return given
  const training = ranked(
    documents.filter((document) => given(document) === TRAINING_SPLIT),
    seed,
    ({ id }) => id,
  )
  const sizeOf = (share: number): number => (share > 0 ? Math.max(1, Math.round(share * training.length)) : 0)
  if (sizeOf(validation) + sizeOf(test) >= training.length) {
    throw new InputError(
      `--validation and --test would leave none of the ${training.length} training documents.`,
    )
  }
  const heldOut = training.slice(0, sizeOf(test) + sizeOf(validation))
  const drawn = new Map(
    heldOut.map((document, rank) => [document, rank < sizeOf(test) ? 'test' : 'validation']),
  )
  return (document) => drawn.get(document) ?? given(document)
}
