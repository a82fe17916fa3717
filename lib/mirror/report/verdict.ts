import { languageName } from '../../base/languages.ts'
import { type Estimate, estimateOf } from '../../metrics/bootstrap.ts'
import type { Rule } from '../design.ts'
import type { Languages } from '../item.ts'
import { isAboveZero, isBelowZero, type MeasuredGap } from './gap.ts'

export type StudyVerdict = 'uninformative' | 'no-gap' | 'artefact' | 'model' | 'mixed' | 'inconclusive'

/** Chance-corrected, with O the original gap and R the mirror gap. */
export interface GapComparison {
  original: Estimate
  mirror: Estimate
  /** R less the fraction of O under which the gap is an artefact. */
  overArtefactLine: Estimate
  /** R less the fraction of O over which the gap is the model's. */
  overModelLine: Estimate
  /** (O + R) / 2 and (O − R) / 2, which hold if translation does equal harm each way. */
  modelPart: Estimate
  translationPart: Estimate
}

/** The two gaps must have been resampled with different seeds, so that their errors are independent. */
export function compareGaps(mirror: MeasuredGap, original: MeasuredGap, rule: Rule): GapComparison {
  const [r, o] = [mirror.gap.corrected.gap, original.gap.corrected.gap]
  const combined = (ofMirror: number, ofOriginal: number): Estimate =>
    estimateOf(
      ofMirror * r.value + ofOriginal * o.value,
      mirror.resampled.map(
        (value, draw) => ofMirror * value + ofOriginal * (original.resampled[draw] ?? NaN),
      ),
    )
  return {
    original: o,
    mirror: r,
    overArtefactLine: combined(1, -rule.artefactBelow),
    overModelLine: combined(1, -rule.modelAbove),
    modelPart: combined(0.5, 0.5),
    translationPart: combined(-0.5, 0.5),
  }
}

/** The first rule that holds. Null where it would take a gap that has not been measured. */
export function verdictOf(mirror?: MeasuredGap, comparison?: GapComparison): StudyVerdict | null {
  if (!mirror) return null
  const { native, pivot } = mirror.gap.corrected
  if (!isAboveZero(native) && !isAboveZero(pivot)) return 'uninformative'
  if (!comparison) return null
  if (!isAboveZero(comparison.original)) return 'no-gap'
  if (isBelowZero(comparison.overArtefactLine)) return 'artefact'
  if (isAboveZero(comparison.overModelLine)) return 'model'
  return isAboveZero(comparison.mirror) ? 'mixed' : 'inconclusive'
}

export const VERDICT_TITLES: Record<StudyVerdict, string> = {
  uninformative: 'These items say nothing about this model',
  'no-gap': 'There is no gap to explain',
  artefact: 'The gap is made by translation',
  model: 'The gap is in the model',
  mixed: 'Some of the gap is in the model',
  inconclusive: 'The study cannot tell',
}

export function explainVerdict(verdict: StudyVerdict, languages: Languages): string {
  const [native, pivot] = [languageName(languages.native), languageName(languages.pivot)]
  return {
    uninformative: `On the items written in ${native}, the model is not clearly above chance in either language, so their gap means nothing.`,
    'no-gap': `On the original suite, the model is not clearly better in ${pivot} than in ${native}.`,
    artefact: `The model’s lead in ${pivot} all but vanishes, or turns round, on items written in ${native}. This meets the kill criterion: the original gap is no evidence that the model is weaker in ${native}.`,
    model: `The model stays better in ${pivot}, by most of the original gap, even when the ${pivot} is the translation.`,
    mixed: `The model stays better in ${pivot} when the ${pivot} is the translation, but it is not clear that most of the original gap remains.`,
    inconclusive:
      'The mirror gap is neither clearly above zero nor clearly small beside the original gap. More items would narrow it.',
  }[verdict]
}
