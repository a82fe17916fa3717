import { Checksum } from '../base/checksum.ts'
import type { Manifest } from './manifest.ts'

/** The manifest's `hash`. */
export function contentHash({ shards, tables }: Pick<Manifest, 'shards' | 'tables'>): string {
  return new Checksum()
    .update([...shards, ...tables].map(({ path, xxh3 }) => `${path} ${xxh3}\n`).join(''))
    .hex()
}
