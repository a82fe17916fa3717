import { usualRatio } from '../../align/misalignment.ts'
import { type Draw, seededDraw, shuffled } from '../../base/random.ts'
import { Classifier, type Example } from './classifier.ts'
import { featuresOf, unpartnered } from './features.ts'
import { LinkCounts, type Pair } from './link-counts.ts'
import { findPartners, MAX_WORDS } from './partners.ts'
import type { Text, WordList } from './words.ts'

/** With fewer distinct pairs, too few words recur to tell a translation from any other sentence. */
export const MIN_PAIRS = 200
/** The aligner's time and memory grow with the sum of the products of the pairs' lengths. */
const MAX_CELLS = 4_000_000
const MAX_EXAMPLES = 5000
/** A pair of the corpus that is less likely than this to be sound is not taught as sound. */
const DOUBTFUL = 0.1
const [SOUND, MISALIGNED, TARGET_CUT, SOURCE_CUT] = [0, 1, 2, 3]
const CLASSES = 4

/** How much likelier a pair's looks are if it is in each state than if its texts have nothing to do with each other. */
export interface Odds {
  sound: number
  sourceCut: number
  targetCut: number
}

/** As many of the pairs as can be learnt from, in their order, with no text twice. */
export function choosePairs(pairs: readonly Pair[]): Pair[] {
  const seen = new Set([0])
  const chosen = new Set<Pair>()
  let cells = 0
  for (const pair of shuffled(pairs, seededDraw(1))) {
    const [source, target] = pair
    if (source.fingerprint === target.fingerprint || pair.some(({ fingerprint }) => seen.has(fingerprint)))
      continue
    if (pair.some(({ words }) => words.length > MAX_WORDS)) continue
    if ((cells += source.words.length * target.words.length) > MAX_CELLS) break
    seen.add(source.fingerprint).add(target.fingerprint)
    chosen.add(pair)
  }
  return pairs.filter((pair) => chosen.has(pair))
}

/** Keeps its fingerprint, so that the whole text is left out of the counts when this part is judged. */
function cutShort({ text, fingerprint, words }: Text, draw: Draw): Text {
  const kept = words.slice(0, Math.max(1, Math.round((words.length * (15 + draw(50))) / 100)))
  const end = kept.reduce((from, word) => text.indexOf(word.text, from) + word.text.length, 0)
  return { text: text.slice(0, end), fingerprint, words: kept }
}

/** Sound text often lacks its full stop, which must not be all that tells a cut. */
function withoutStop(whole: Text): Text {
  const last = whole.words.at(-1)!
  if (last.type !== 'sign' || whole.words.length < 2) return whole
  return {
    ...whole,
    text: whole.text.slice(0, whole.text.lastIndexOf(last.text)),
    words: whole.words.slice(0, -1),
  }
}

/** Each pair as it is, and damaged copies of it. */
function* copiesOf(pairs: readonly Pair[], draw: Draw): Generator<[Pair, number]> {
  for (const index of shuffled([...pairs.keys()], draw).slice(0, MAX_EXAMPLES)) {
    const [source, target] = pairs[index]!
    const other = (): Text => pairs[(index + 1 + draw(pairs.length - 1)) % pairs.length]![1]
    const gap = ({ text }: Text): number => Math.abs(text.length - target.text.length)
    // A sentence aligner's mistakes are neighbours, and a miner's are of a fitting length.
    const neighbour = pairs[(index + 1) % pairs.length]![1]
    const fitting = Array.from({ length: 12 }, other).sort((one, another) => gap(one) - gap(another))[0]!
    const loose = (text: Text): Text => (draw(12) === 0 ? withoutStop(text) : text)
    yield [[loose(source), loose(target)], SOUND]
    yield [[loose(source), loose(neighbour)], MISALIGNED]
    yield [[loose(source), loose(fitting)], MISALIGNED]
    if (Math.min(source.words.length, target.words.length) < 4) continue
    if (draw(2)) yield [[source, cutShort(target, draw)], TARGET_CUT]
    else yield [[cutShort(source, draw), target], SOURCE_CUT]
  }
}

/** Leaves out the corpus's own faults. Each half is judged by the other, since a classifier believes what it was taught. */
function withoutDoubtful(examples: readonly Example[], draw: Draw): Example[] {
  const halves = [examples.slice(0, examples.length >> 1), examples.slice(examples.length >> 1)]
  return halves.flatMap((half, index) => {
    const judge = new Classifier(halves[1 - index]!, CLASSES, draw)
    return half.filter(({ features, label }) => label !== SOUND || judge.predict(features)[SOUND]! > DOUBTFUL)
  })
}

/** Tells translations from damaged pairs, having learnt from the corpus and from damaged copies of it. */
export class PairModel {
  readonly #counts: LinkCounts
  readonly #ratio: number
  readonly #classifier: Classifier
  /** How many examples each class had. */
  readonly #taught = new Array<number>(CLASSES).fill(1)

  constructor(pairs: readonly Pair[], lists: WordList[], onShare: (share: number) => void) {
    const draw = seededDraw(1)
    this.#counts = new LinkCounts(pairs, lists, (share) => onShare(0.7 * share))
    this.#ratio = usualRatio(
      pairs.map(([source]) => source.text),
      pairs.map(([, target]) => target.text),
    )
    const examples = Array.from(copiesOf(pairs, draw), ([pair, label]): Example => ({
      features: this.#featuresOf(pair),
      label,
    }))
    onShare(0.85)
    const trusted = withoutDoubtful(examples, draw)
    this.#classifier = new Classifier(trusted, CLASSES, draw)
    for (const { label } of trusted) this.#taught[label]!++
  }

  #featuresOf(pair: Pair): number[] {
    return featuresOf(pair, findPartners(this.#counts, pair), this.#ratio)
  }

  oddsOf(pair: Pair): Odds {
    const chances = this.#classifier.predict(this.#featuresOf(pair))
    const likelihood = (label: number): number => chances[label]! / this.#taught[label]!
    const odds = (label: number): number => likelihood(label) / likelihood(MISALIGNED)
    return { sound: odds(SOUND), sourceCut: odds(SOURCE_CUT), targetCut: odds(TARGET_CUT) }
  }

  /** For each side, the words that found no partner. */
  unpartnered(pair: Pair): string[][] {
    return findPartners(this.#counts, pair).map(unpartnered)
  }
}
