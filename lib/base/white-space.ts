/** What Python's `str.split()` splits on, which is not quite JavaScript's `\s`. */
// eslint-disable-next-line no-control-regex -- Python counts these control characters as white space
export const WHITE_SPACE = /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/

/** By code point. No white space lies beyond the ideographic space. */
export const IS_SPACE = Uint8Array.from(
  { length: 0x3001 },
  (_, code) => +WHITE_SPACE.test(String.fromCharCode(code)),
)
