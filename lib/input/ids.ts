import { xxh3 } from '@node-rs/xxhash'

export function hashOf(text: string): bigint {
  return xxh3.xxh64(text)
}

/** An id as a string, or '' where a row has none. */
export function idOf(value: unknown): string {
  return value == null ? '' : (typeof value === 'object' ? JSON.stringify(value) : String(value)).trim()
}
