import { InputError } from '../base/errors.ts'
import { chainsKind } from '../chains/kind.ts'
import { glossKind } from '../gloss/kind.ts'
import { mirrorKind } from '../mirror/kind.ts'
import { tableKind } from '../tables/kind.ts'
import type { DatasetKind } from '../workspace/kind.ts'

export const KINDS: readonly DatasetKind[] = [chainsKind, glossKind, mirrorKind, tableKind]

export function kindNamed(name: string): DatasetKind {
  const kind = KINDS.find((candidate) => candidate.name === name)
  if (!kind) throw new InputError(`Datasets of the kind "${name}" need a newer release of Hexapla.`)
  return kind
}
