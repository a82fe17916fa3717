import { ranked } from '../metrics/sample.ts'
import { randomId } from '../workspace/links.ts'
import type { StoredItem } from './campaign.ts'

const MIN_WORDS = 3
const SHARE_KEPT = 1 / 3

const segmenter = new Intl.Segmenter('und', { granularity: 'word' })

const wordsOf = (text: string): Intl.SegmentData[] =>
  [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike)

/** Swaps all but the first words for another text's. Length and layout stay, so only reading reveals it. */
function damage(text: string, donor: string): string {
  const words = wordsOf(text)
  const spare = wordsOf(donor)
  let damaged = ''
  let position = 0
  for (const [slot, { index, segment }] of words.entries()) {
    if (slot < Math.floor(words.length * SHARE_KEPT)) continue
    damaged += text.slice(position, index) + (spare[slot % spare.length]?.segment ?? '')
    position = index + segment.length
  }
  return damaged + text.slice(position)
}

/** Up to `count` damaged copies, each of a different item, with words from another row in the same language. */
export function makeChecks(items: readonly StoredItem[], count: number, seed: number): StoredItem[] {
  if (count === 0) return []
  const order = ranked(items, `${seed}:checks`, ({ id, system = '' }) => `${id}:${system}`).filter(
    ({ translation }) => wordsOf(translation.text).length >= MIN_WORDS,
  )
  const checks: StoredItem[] = []
  for (const [slot, item] of order.entries()) {
    if (checks.length === count) break
    const { text, language } = item.translation
    const donor = [...order.slice(slot), ...order.slice(0, slot)].find(
      (other) => other.source.text !== item.source.text && other.translation.language === language,
    )
    const damaged = donor ? damage(text, donor.translation.text) : text
    if (damaged === text) continue
    checks.push({
      ...item,
      key: randomId(),
      checkOf: item.key,
      translation: { ...item.translation, text: damaged },
    })
  }
  return checks
}
