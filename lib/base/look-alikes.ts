/** The characters that people type for Twi's two open vowels when their keyboard has neither, and a stray ɑ. */
export const LOOK_ALIKES: Readonly<Record<string, string>> = { ɛ: 'εԑƹ', Ɛ: 'ƸԐ', ɔ: 'ᴐͻↄ', Ɔ: 'ϽↃ', a: 'ɑ' }

const INTENDED = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([letter, others]) => [...others].map((other) => [other, letter])),
)
const ANY_LOOK_ALIKE = new RegExp(`[${[...INTENDED.keys()].join('')}]`, 'g')

/** Replaces each look-alike with the letter it stands for. Offsets into the text stay valid. */
export function foldLookAlikes(text: string): string {
  return text.replace(ANY_LOOK_ALIKE, (other) => INTENDED.get(other)!)
}
