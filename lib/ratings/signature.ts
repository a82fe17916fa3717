import { signatureOf } from '../base/version.ts'
import type { Level } from '../metrics/agreement.ts'
import type { Campaign } from './campaign.ts'
import { SCALE_NAMES, type ScaleName, SCALES } from './scales.ts'

/** What a report was computed from. A table made elsewhere has no known scale, and its own checksum as hash. */
export interface Basis {
  hash: string
  seed: number
  size: number
  scale?: ScaleName
  level: Level
}

export function basisOf({ dataset, seed, size, scale }: Campaign): Basis {
  return { hash: dataset.hash, seed, size, scale, level: SCALES[scale].level }
}

export function formatSignature({ hash, seed, size, scale, level }: Basis): string {
  return signatureOf({ dataset: hash, seed, size, scale: scale ?? 'unknown', level })
}

/** Reads the signature that an export carries. */
export function parseSignature(signature: string): Basis | undefined {
  const [, hash, seed, size, name] =
    /\|dataset:([^|]+)\|seed:(\d+)\|size:(\d+)\|scale:([\w-]+)/.exec(signature) ?? []
  const scale = SCALE_NAMES.find((known) => known === name)
  return scale && { hash: hash!, seed: Number(seed), size: Number(size), scale, level: SCALES[scale].level }
}
