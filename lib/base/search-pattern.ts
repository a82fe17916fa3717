import { foldLookAlikes, LOOK_ALIKES } from './look-alikes.ts'

/** How typed text is matched: as a reader would, character for character, or as a regular expression. */
export const MATCHINGS = ['loose', 'exact', 'regex'] as const
export type Matching = (typeof MATCHINGS)[number]

const HAN = /\p{Script=Han}/u
const ARABIC = /\p{Script=Arabic}/u
/** Vowel marks and the stretching stroke, which Arabic is written both with and without. */
const ARABIC_MARKS = '[\u064B-\u0652\u0670\u0640]'
const SPACE = '[ \t\u00A0\u2009\u202F\u3000]'

/** Characters that a reader takes for the same. Letter case is left to the flag. */
const ALIKE = [
  "'’‘ʼ",
  '"“”',
  '-‐‑',
  `ɛ${LOOK_ALIKES.ɛ}${LOOK_ALIKES.Ɛ}`,
  `ɔ${LOOK_ALIKES.ɔ}${LOOK_ALIKES.Ɔ}`,
  `a${LOOK_ALIKES.a}`,
]

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

function characterPattern(character: string): string {
  const alike = ALIKE.find((group) => group.includes(foldLookAlikes(character).toLowerCase()))
  if (alike) return `[${alike}]`
  if (ARABIC.test(character)) return `${character}${ARABIC_MARKS}*`
  return escaped(character)
}

/** Spaces beside Han characters do not count, since only some Chinese text is segmented into words. */
function loosePattern(typed: string): string {
  const text = typed.normalize('NFC').replace(new RegExp(ARABIC_MARKS, 'g'), '').trim()
  let pattern = ''
  let previous = ''
  for (const [, space, character = ''] of text.matchAll(/(\s*)(\S)/gu)) {
    if (previous && (HAN.test(previous) || HAN.test(character))) pattern += `${SPACE}*`
    else if (space) pattern += `${SPACE}+`
    pattern += characterPattern(character)
    previous = character
  }
  return pattern
}

/** A regular expression for what a person typed. Only a loose one is meant to ignore case. */
export function searchPattern(typed: string, matching: Matching): string {
  return matching === 'loose' ? loosePattern(typed) : matching === 'exact' ? escaped(typed) : typed
}

/** Undefined if nothing was typed. Throws a SyntaxError for a faulty regular expression. */
export function searchRegExp(typed: string, matching: Matching = 'loose'): RegExp | undefined {
  const pattern = searchPattern(typed, matching)
  return pattern ? new RegExp(pattern, matching === 'loose' ? 'giu' : 'gu') : undefined
}
