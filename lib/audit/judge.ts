import { numbersDiffer, lengthsDiffer, usualRatio } from '../align/misalignment.ts'
import { formatCount } from '../base/format.ts'
import { textLabel, UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { OnProgress } from '../base/progress.ts'
import type { TextColumn } from '../dataset/manifest.ts'
import { fingerprintOf } from './fingerprint.ts'
import type { Assessment } from './flags.ts'
import { LanguageModel } from './model/language-model.ts'
import type { Pair } from './model/link-counts.ts'
import { choosePairs, MIN_PAIRS, PairModel } from './model/pair-model.ts'
import { type Chances, weighRun } from './model/runs.ts'
import { type Text, WordList } from './model/words.ts'
import { checkDamage, hasOpenVowels, isNearCopy, needsTranslating } from './text-checks.ts'

const SUSPICION = { empty: 1, untranslated: 0.999, length: 0.6, numbers: 0.05 }
/** A learnt check raises its flag when the fault is more likely than not. */
const LIKELY = 0.5

/** What is known of one column. A target's `ratio` and `pairs` compare it with the source. */
interface Side extends TextColumn {
  words: WordList
  openVowels: boolean
  spelling?: LanguageModel
  ratio: number
  pairs?: PairModel
}

/** Makes the checks that need only a row and its neighbours, having learnt from a sample. */
export class Judge {
  readonly sides: Side[]
  /** The checks that could not be made, each with the reason. */
  readonly skipped: string[] = []

  /** Each of `sample` has a text for each column. */
  constructor(columns: readonly TextColumn[], sample: readonly string[][], progress: OnProgress) {
    const strings = columns.map((_, side) => sample.map((texts) => texts[side]!))
    this.sides = columns.map((column, side) => ({
      ...column,
      words: new WordList(),
      openVowels: hasOpenVowels(column, strings[side]!),
      ratio: usualRatio(strings[0]!, strings[side]!),
    }))
    const read = (side: number): Text[] =>
      strings[side]!.map((text) => this.sides[side]!.words.read(text, fingerprintOf(text)))
    const sources = read(0)
    this.sides.forEach((side, index) => {
      const onShare = (share: number): void =>
        progress({ stage: 'Learning', done: Math.round(100 * (index + share)), total: 100 * columns.length })
      onShare(0)
      const texts = index === 0 ? sources : read(index)
      const distinct = [...new Map(texts.map((text) => [text.fingerprint, text])).values()]
      if (distinct.length >= MIN_PAIRS) side.spelling = new LanguageModel(distinct)
      else this.#skip(`Wrong language, in ${textLabel(side)}`, distinct.length, 'texts')
      if (index === 0) return
      const pairs = choosePairs(texts.map((text, row) => [sources[row]!, text]))
      if (pairs.length >= MIN_PAIRS)
        side.pairs = new PairModel(pairs, [this.sides[0]!.words, side.words], onShare)
      else
        this.#skip(`Misaligned and cut short, in ${textLabel(side)}, but for lengths`, pairs.length, 'pairs')
    })
    for (const { words } of this.sides) words.close()
    if (columns.length === 1)
      this.skipped.push('Misaligned, cut short, untranslated and numbers: there is only one text.')
  }

  #skip(check: string, found: number, what: string): void {
    const needs = `learning needs ${MIN_PAIRS} distinct ${what} of up to a paragraph’s length`
    this.skipped.push(`${check}: ${needs}, and there are ${formatCount(found)}.`)
  }

  /** Adds to the assessment of each of some consecutive rows. */
  assess(rows: readonly { texts: string[]; fingerprints: number[]; assessment: Assessment }[]): void {
    const columns = this.sides.map(({ words }, side) =>
      rows.map(({ texts, fingerprints }) => words.read(texts[side]!, fingerprints[side]!)),
    )
    const assessments = rows.map(({ assessment }) => assessment)
    assessments.forEach((assessment, row) => {
      const texts = columns.map((column) => column[row]!)
      this.#checkTexts(texts, assessment)
    })
    this.sides.slice(1).forEach((side, index) => {
      const pairs = columns[index + 1]!.map((target, row): Pair => [columns[0]![row]!, target])
      const judged = pairs.map((pair, row) => this.#checkPair(side, pair, assessments[row]!))
      if (!side.pairs) return
      weighRun(side.pairs, pairs, judged).forEach((chances, row) => {
        if (judged[row]) this.#reportChances(side, pairs[row]!, chances, assessments[row]!)
      })
    })
  }

  #checkTexts(texts: readonly Text[], assessment: Assessment): void {
    const isBlank = texts.map(({ words }) => words.length === 0)
    // A row that lacks one of several translations still has a use.
    const certain = isBlank[0] || (texts.length > 1 && isBlank.slice(1).every(Boolean))
    this.sides.forEach(({ column, openVowels, spelling }, side) => {
      if (isBlank[side])
        return assessment.add(SUSPICION.empty, { flag: 'empty', column, note: 'There is no text.', certain })
      checkDamage(texts[side]!.text, column, openVowels, assessment)
      const foreign = spelling?.foreignChance(texts[side]!, texts[side === 0 ? 1 : 0]) ?? 0
      const note = 'Its spelling is unlike the rest of its column.'
      assessment.add(foreign, foreign > LIKELY ? { flag: 'wrong-language', column, note } : undefined)
    })
  }

  /** Makes the checks that go by rule. Says whether the pair is left for the model to judge. */
  #checkPair(
    { column, language, ratio, pairs }: Side,
    [source, target]: Pair,
    assessment: Assessment,
  ): boolean {
    if (source.words.length === 0 || target.words.length === 0) return false
    const first = this.sides[0]!
    if (source.fingerprint === target.fingerprint || isNearCopy(source.text, target.text)) {
      const mayStay = language === first.language && language !== UNKNOWN_LANGUAGE
      if (!mayStay && needsTranslating(source.text))
        assessment.add(SUSPICION.untranslated, {
          flag: 'untranslated',
          column,
          note: 'It copies the source.',
        })
      return false
    }
    if (numbersDiffer(source.text, target.text)) {
      const marks = { [first.column]: numbersOf(source), [column]: numbersOf(target) }
      const note = 'Its numbers are not those of the source.'
      assessment.add(SUSPICION.numbers, { flag: 'numbers', column, note, marks })
    }
    if (!pairs && lengthsDiffer(source.text, target.text, ratio)) {
      const isShort = target.text.length < ratio * source.text.length
      const note = `It is far ${isShort ? 'shorter' : 'longer'} than the source would have it.`
      assessment.add(SUSPICION.length, { flag: isShort ? 'cut-short' : 'misaligned', column, note })
    }
    return true
  }

  #reportChances(side: Side, pair: Pair, chances: Chances, assessment: Assessment): void {
    const { misaligned, sourceCut, targetCut, shift } = chances
    const suspicion = Math.min(1, misaligned + sourceCut + targetCut)
    if (suspicion <= LIKELY) return assessment.add(suspicion)
    const [source, column] = [this.sides[0]!.column, side.column]
    const [lost, added] = side.pairs!.unpartnered(pair)
    const marks = { [source]: lost!, [column]: added! }
    if (misaligned < Math.max(sourceCut, targetCut)) {
      const note = 'It seems to stop before the text beside it does.'
      return assessment.add(suspicion, {
        flag: 'cut-short',
        column: sourceCut > targetCut ? source : column,
        note,
        marks,
      })
    }
    const note = shift
      ? `It is in a run that is shifted by a line: it translates the ${shift > 0 ? 'next' : 'previous'} source.`
      : 'It is unlikely to translate the source.'
    assessment.add(suspicion, { flag: 'misaligned', column, note, marks, shift })
  }
}

function numbersOf({ words }: Text): string[] {
  return words.filter(({ type }) => type === 'number').map(({ text }) => text)
}
