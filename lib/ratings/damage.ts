import { groupBy } from '../base/collections.ts'

const MIN_WORDS = 3
/** At least half of the text must change, so that a careful reader cannot miss it. */
const MAX_SHARE_KEPT = 1 / 2
/** What has this share of its words in common may well mean the same. */
const MAX_SHARED_WORDS = 1 / 2
/** Two words in common, such as "of the", too often join halves that do not agree. */
const JOINT_WORDS = 3
/** A copy that is much longer or shorter than its source is spotted without reading. */
const MAX_LENGTH_RATIO = 1.5

const sentences = new Intl.Segmenter('und', { granularity: 'sentence' })
const words = new Intl.Segmenter('und', { granularity: 'word' })

export interface Segmented {
  text: string
  words: { word: string; index: number }[]
  /** The places where one text can go on as another does, each under a name that the two must share. */
  joints: Map<string, number>
}

export function segment(text: string): Segmented {
  const found: Segmented['words'] = []
  for (const { segment, index, isWordLike } of words.segment(text)) {
    if (isWordLike) found.push({ word: segment, index })
  }
  const starts = Array.from(sentences.segment(text), ({ index }) => index)
  // The full stop after a paragraph's number ends no sentence.
  const joints = new Map(
    starts
      .filter((index) => index === 0 || index > (found[MIN_WORDS - 1]?.index ?? Infinity))
      .map((index, number) => [`${number}`, index]),
  )
  for (const [number, { index }] of found.entries()) {
    const last = found[number + JOINT_WORDS - 1]
    if (last) joints.set(` ${text.slice(index, last.index + last.word.length)}`, index)
  }
  return { text, words: found, joints }
}

const wordsFrom = ({ words }: Segmented, start: number): string[] =>
  words.filter(({ index }) => index >= start).map(({ word }) => word.toLowerCase())

/** Words that most texts have, such as "the", tell nothing of what one of them says. */
function commonWords(texts: readonly Segmented[]): Set<string> {
  const uses = groupBy(
    texts.flatMap((text) => [...new Set(wordsFrom(text, 0))]),
    (word) => word,
  )
  return new Set([...uses.keys()].filter((word) => uses.get(word)!.length > Math.max(2, texts.length / 2)))
}

function saysOtherwise(said: string[], instead: string[], common: Set<string>): boolean {
  const telling = instead.filter((word) => !common.has(word))
  const shared = telling.filter((word) => said.includes(word))
  return instead.length >= MIN_WORDS && shared.length < MAX_SHARED_WORDS * telling.length
}

/**
 * A text that begins as the original does and goes on as a donor does, from the start of a sentence or from words
 * that both have. Failing that, it is the donor that is nearest in length. Either way it reads well, and only the
 * source shows it to be wrong.
 */
export function damage(original: Segmented, donors: readonly Segmented[]): string | undefined {
  if (original.words.length < MIN_WORDS) return undefined
  const { length } = original.text
  const joints = [...original.joints].filter(([, start]) => start <= MAX_SHARE_KEPT * length)
  const splices = donors.flatMap((donor) =>
    joints.flatMap(([name, start]) => {
      const from = donor.joints.get(name)
      if (from === undefined) return []
      const misfit = Math.abs(Math.log((start + donor.text.length - from) / length))
      const keepsOpening = start > 0 && from > 0
      if (keepsOpening ? misfit > Math.log(MAX_LENGTH_RATIO) : start !== from) return []
      return { donor, start, from, misfit, keepsOpening }
    }),
  )
  const common = commonWords(donors)
  const best = splices
    .sort((a, b) => Number(b.keepsOpening) - Number(a.keepsOpening) || a.misfit - b.misfit)
    .find(({ donor, start, from }) =>
      saysOtherwise(wordsFrom(original, start), wordsFrom(donor, from), common),
    )
  return best && original.text.slice(0, best.start) + best.donor.text.slice(best.from)
}
