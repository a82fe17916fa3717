import { foldLookAlikes, LOOK_ALIKES } from '../base/look-alikes.ts'
import { fold } from '../base/words.ts'
import type { TextColumn } from '../dataset/manifest.ts'
import type { Assessment } from './flags.ts'

const DAMAGE: [pattern: RegExp, note: string, suspicion: number][] = [
  [
    /#(?:NAME\?|REF!|VALUE!|DIV\/0!|N\/A\b|NULL!|NUM!|ERROR!|SPILL!)|\bErr:5\d\d\b/g,
    'It holds a spreadsheet’s error value.',
    0.95,
  ],
  [
    /[ÃÂ][\u0080-\u00bf]|â€.?|É[›”](?=\p{Ll})|(?<=\p{Ll})É[›”]|(?:[ÐÑØÙ][^ -~]){2,}|\ufffd+/gu,
    'It was decoded with the wrong encoding.',
    0.5,
  ],
  [
    /<\/[a-z][a-z\d]*>|<(?:br|hr|p|b|i|u|em|strong|div|span|li) ?\/?>|<[a-z]+ [\w-]+=[^<>]{1,200}>|&(?:amp|lt|gt|quot|apos|nbsp|#\d+|#x[\da-f]+);/gi,
    'It holds markup.',
    0.3,
  ],
  [/[a-z]{2}[аеорсух]|[аеорсух][a-z]{2}/g, 'A word mixes Latin letters with Cyrillic look-alikes.', 0.02],
]
const LOOK_ALIKE = new RegExp(`[${Object.values(LOOK_ALIKES).join('')}]`, 'g')
const LOOK_ALIKE_SUSPICION = 0.02

/** Whether a column is written with ɛ and ɔ. Elsewhere their look-alikes are letters in their own right. */
export function hasOpenVowels({ language }: TextColumn, sample: readonly string[]): boolean {
  if (/^(tw|twi|ak|aka|fat)([-_]|$)/.test(language)) return true
  return sample.filter((text) => /[ɛɔ]/.test(text)).length > sample.length / 10
}

export function checkDamage(text: string, column: string, openVowels: boolean, assessment: Assessment): void {
  const report = (found: string[], note: string, suspicion: number): void =>
    assessment.add(suspicion, { flag: 'damaged', column, note, marks: { [column]: found } })
  for (const [pattern, note, suspicion] of DAMAGE) {
    const found = text.match(pattern)
    if (found) report([...new Set(found)], note, suspicion)
  }
  const found = openVowels && text.match(LOOK_ALIKE)
  if (!found) return
  const letters = [...new Set(found)]
  const pairs = letters.map((letter) => `${letter} for ${foldLookAlikes(letter)}`)
  report(letters, `It has a look-alike letter: ${pairs.join(', ')}.`, LOOK_ALIKE_SUSPICION)
}

const ADDRESS = /\S*(?:[/@#\\]|www\.|\.(?:com|org|net)\b)\S*/g
const WORD = /\p{Ideographic}|[\p{L}\p{M}]{2,}/gu
/** So many words are a headline, however they are capitalised. */
const LONGEST_NAME = 7
const COPIED_SHARE = 0.9

/** Whether a text that stays the same needed translating: it is more than a name, a number or an address. */
export function needsTranslating(text: string): boolean {
  const words = text.replace(ADDRESS, ' ').match(WORD) ?? []
  const ordinary = words.filter((word) => !/^\p{Lu}/u.test(word)).length
  const isList = text.split(/[,;]/).length > words.length / 4
  // The first word has its capital whatever it is.
  return (ordinary > 0 && 2 * ordinary >= words.length) || (words.length > LONGEST_NAME && !isList)
}

/** Whether nearly all the words of each text are in the other. */
export function isNearCopy(source: string, target: string): boolean {
  if (Math.abs(source.length - target.length) > source.length / 5) return false
  // Nearly every true translation fails here, before any word is cut out.
  const probes = [0.2, 0.5, 0.8].map((at) => target.slice(at * target.length, at * target.length + 8))
  if (!probes.some((probe) => source.includes(probe))) return false
  const [ours, theirs] = [source, target].map((text) => new Set(fold(text).match(WORD)))
  const shared = [...ours!].filter((word) => theirs!.has(word)).length
  return shared >= 4 && shared >= COPIED_SHARE * Math.max(ours!.size, theirs!.size)
}
