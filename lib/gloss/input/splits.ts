import { byCodeUnit, groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { counted } from '../../base/format.ts'
import { phraseKey, textOf, wordsOf } from '../../base/words.ts'
import { TRAINING_SPLIT } from '../../dataset/splits.ts'
import { ranked } from '../../metrics/sample.ts'
import type { Document } from './document.ts'

export interface SplitOptions {
  /** Shares of the training documents, from 0 to 1. */
  validation: number
  test: number
  seed: number
}

interface DocumentChunk {
  document: Document
  lines: readonly { english: string }[]
}

/** What two texts share if they differ only in case, spacing and punctuation. */
export function wordingOf(lines: DocumentChunk['lines']): string {
  const text = phraseKey(lines.map(({ english }) => english).join(' '))
  return wordsOf(text)
    .map((word) => textOf(text, word))
    .join(' ')
}

/** Puts two documents in one group if one of them, or a chunk of it, is the other, a chunk of it or a line of it. */
function relatedDocuments(documents: readonly Document[], chunks: readonly DocumentChunk[]): Document[][] {
  const parents = new Map<Document, Document>()
  const rootOf = (document: Document): Document => {
    let root = document
    while (parents.has(root)) root = parents.get(root)!
    if (root !== document) parents.set(document, root)
    return root
  }
  const owners = new Map<string, Document>()
  const join = (document: Document, wording: string): void => {
    const [one, other] = [rootOf(document), rootOf(owners.get(wording) ?? document)]
    if (one !== other) parents.set(one, other)
  }
  for (const { document, lines } of [
    ...documents.map((document) => ({ document, lines: [document] })),
    ...chunks,
  ]) {
    const wording = wordingOf(lines)
    if (owners.has(wording)) join(document, wording)
    // A chunk without words, such as a rule, gives nothing away.
    else if (wording) owners.set(wording, document)
  }
  for (const { document, lines } of chunks)
    if (lines.length > 1) for (const line of lines) join(document, wordingOf([line]))
  return [...groupBy(documents, rootOf).values()]
}

/**
 * The split of each document. Documents with the same English are drawn together. Those held out are the lowest by
 * the SHA-256 of `SEED:ID`, test first.
 */
export function assignSplits(
  documents: readonly Document[],
  { validation, test, seed }: SplitOptions,
  chunks: readonly DocumentChunk[] = [],
): (document: Document) => string {
  const given = (document: Document): string => document.split ?? TRAINING_SPLIT
  if (validation + test === 0) return given
  const isTraining = (document: Document): boolean => given(document) === TRAINING_SPLIT
  const training = documents.filter(isTraining)
  const groups = relatedDocuments(
    training,
    chunks.filter(({ document }) => isTraining(document)),
  )
  const left = new Set(ranked(groups, seed, (group) => group.map(({ id }) => id).sort(byCodeUnit)[0]!))
  const drawn = new Map<Document, string>()
  for (const [split, share] of Object.entries({ test, validation })) {
    if (share === 0) continue
    const smallest = [...left].reduce((least, { length }) => Math.min(least, length), Infinity)
    let room = Math.max(smallest, Math.round(share * training.length))
    for (const group of left) {
      if (group.length > room) continue
      room -= group.length
      left.delete(group)
      for (const document of group) drawn.set(document, split)
    }
  }
  if (left.size > 0) return (document) => drawn.get(document) ?? given(document)
  const repeats = `. Those with the same English stay together, in ${counted(groups.length, 'group')}`
  throw new InputError(
    `--validation and --test would leave none of the ${training.length} training documents${groups.length < training.length ? repeats : ''}.`,
  )
}
