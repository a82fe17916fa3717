import { xxh3 } from '@node-rs/xxhash'
import { fold } from '../base/words.ts'

const IGNORED = /[^\p{L}\p{M}\p{N}]+/gu

/** 53 bits, which a number holds exactly. */
export const hashOf = (text: string): number => Number(xxh3.xxh64(text) >> 11n)

/** The same for texts that differ only in case, spacing, punctuation and look-alike letters. 0 if nothing is left. */
export function fingerprintOf(text: string): number {
  const letters = fold(text.normalize()).replace(IGNORED, '')
  return letters ? hashOf(letters) : 0
}
