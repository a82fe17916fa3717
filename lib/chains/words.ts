import { IS_SPACE } from '../base/white-space.ts'

/** The length in bytes of the white-space character that starts here, or 0. */
function spaceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]!
  if (lead < 0x80) return IS_SPACE[lead]!
  if (lead === 0xc2) return 2 * IS_SPACE[bytes[at + 1]!]!
  if (lead < 0xe1 || lead > 0xe3) return 0
  const code = ((lead & 0x0f) << 12) | ((bytes[at + 1]! & 0x3f) << 6) | (bytes[at + 2]! & 0x3f)
  return code < IS_SPACE.length ? 3 * IS_SPACE[code]! : 0
}

const TOP_BITS = 0x80808080 | 0

/** The top bit of each of four ASCII bytes that is `least` or more. */
function atLeast(four: number, least: number): number {
  return (four + Math.imul(0x80 - least, 0x01010101)) & TOP_BITS
}

/** Python's `len(text.split())`, on UTF-8 bytes. */
export function countWords(bytes: Uint8Array, start = 0, end = bytes.length): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, end)
  let words = 0
  let inWord = 0
  let at = start
  while (at < end) {
    // Printable ASCII goes four bytes at a time, counting each letter that follows a space.
    for (; at + 4 <= end; at += 4) {
      const four = view.getInt32(at, true)
      if ((atLeast(four, 0x20) & ~four) !== TOP_BITS) break
      const letters = atLeast(four, 0x21) >>> 7
      words += Math.imul(letters & ~((letters << 8) | inWord), 0x01010101) >>> 24
      inWord = letters >>> 24
    }
    if (at === end) break
    const spaceBytes = spaceLength(bytes, at)
    if (spaceBytes === 0 && !inWord) words++
    inWord = spaceBytes === 0 ? 1 : 0
    at += spaceBytes || 1
  }
  return words
}

export function isBlank(bytes: Uint8Array, start = 0, end = bytes.length): boolean {
  for (let at = start, length; at < end; at += length) {
    length = spaceLength(bytes, at)
    if (length === 0) return false
  }
  return true
}
