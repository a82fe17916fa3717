/** The most tokens on either side of a line that the built-in aligner takes. Its work grows with their product. */
export const MAX_TOKENS = 1000

/**
 * One sentence's links, seen from each side: first as odds, then as probabilities. In `toTwi`, each Twi token has
 * a run of numbers, one for each English token that it may come from. `toEnglish` is the reverse.
 */
export interface Grid {
  toTwi: Float64Array
  toEnglish: Float64Array
}

export function createGrid(): Grid {
  return { toTwi: new Float64Array(MAX_TOKENS ** 2), toEnglish: new Float64Array(MAX_TOKENS ** 2) }
}
