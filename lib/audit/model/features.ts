import type { Pair } from './link-counts.ts'
import type { Partners } from './partners.ts'
import type { Text } from './words.ts'

/** The share of words that translate nothing. */
const UNLINKED = 0.25
/** With these odds, a word has found its partner. */
const PARTNERED = 12
const MAX_UNPARTNERED = 8
const SIGNS = [/[,،，、]/g, /[?؟？]/g, /["“”«»]/g, /[(（:：]/g, /[.。!！]/g]
const CLOSED = /[\p{Sentence_Terminal}:;：；…][\p{Pe}\p{Pf}"'\s]*$/u

function sideFeatures({ words, odds, best, partner, likeness, seen, reliability }: Partners): number[] {
  const byFrequency = [0, 0, 0, 0]
  const halves = [0, 0]
  let [found, missed, inOrder, unknown, alike, lostNames, lostNumbers] = [0, 0, 0, 0, 0, 0, 0]
  for (let index = 0; index < words.length; index++) {
    const evidence = Math.log(UNLINKED + (1 - UNLINKED) * odds[index]!)
    const times = seen[index]!
    const { type } = words[index]!
    byFrequency[times < 2 ? 0 : times < 12 ? 1 : times < 150 ? 2 : 3]! += evidence
    halves[2 * index < words.length ? 0 : 1]! += evidence
    if (times < 2) unknown++
    alike += likeness[index]! ** 2
    if (best[index]! < PARTNERED) {
      if (type !== 'sign') missed += reliability[index]! ** 2
      if (type === 'number') lostNumbers++
      if (type === 'capital' && index > 0) lostNames++
      continue
    }
    found++
    if (index > 0 && best[index - 1]! >= PARTNERED && Math.abs(partner[index]! - partner[index - 1]!) <= 2)
      inOrder++
  }
  const root = Math.sqrt(words.length)
  return [
    ...[...byFrequency, ...halves, missed, inOrder].map((total) => total / root),
    ...[halves[0]! + halves[1]!, found, unknown].map((total) => total / words.length),
    ...[alike, lostNames, lostNumbers, words.length].map(Math.log1p),
  ]
}

const countOf = ({ text }: Text, sign: RegExp): number => text.match(sign)?.length ?? 0

/** What the classifier is told of a pair. `usualRatio` is the target's length over the source's. */
export function featuresOf([source, target]: Pair, partners: Partners[], usualRatio: number): number[] {
  const ratio = Math.log((target.text.length + 2) / (source.text.length * usualRatio + 2))
  const [sourceEnds, targetEnds] = [CLOSED.test(source.text), CLOSED.test(target.text)]
  return sideFeatures(partners[0]!).concat(
    sideFeatures(partners[1]!),
    [ratio, Math.abs(ratio), Math.abs(ratio) * Math.log(source.text.length + 2)],
    [Number(sourceEnds && !targetEnds), Number(targetEnds && !sourceEnds)],
    SIGNS.map((sign) => Math.log1p(Math.abs(countOf(source, sign) - countOf(target, sign)))),
  )
}

/** The words that should have found a partner and did not, the most telling first. */
export function unpartnered({ words, best, reliability }: Partners): string[] {
  const expected = (index: number): number =>
    words[index]!.type === 'number' || (words[index]!.type === 'capital' && index > 0)
      ? 1
      : reliability[index]!
  const lost = [...words.keys()]
    .filter((index) => words[index]!.type !== 'sign' && best[index]! < PARTNERED && expected(index) > 0.4)
    .sort((one, other) => expected(other) - expected(one))
  return [...new Set(lost.map((index) => words[index]!.text))].slice(0, MAX_UNPARTNERED)
}
