import { describeShortfall } from './describe.ts'
import { type Acceptance, committedDesign, runsHere, type Study } from './design.ts'
import { conditionsOf, isExcluded, type ItemPair, type ScoredPair, type ScoringPlan } from './pairs.ts'
import { keyOf, modelKey, translatorKey } from './store.ts'

/** The items that a step still lacks, by their keys. */
export interface Shortfall extends Pick<Acceptance, 'lacks' | 'model' | 'basis' | 'items'> {
  /** The owner has chosen to go on without them. */
  accepted: boolean
}

function shortfallOf(
  { acceptances = [] }: Study,
  missing: readonly ItemPair[],
  subject: Pick<Shortfall, 'lacks' | 'model' | 'basis'>,
): Shortfall[] {
  const items = missing.map(({ key }) => key)
  const covers = (acceptance: Acceptance): boolean => {
    if (acceptance.lacks !== subject.lacks || acceptance.basis !== subject.basis) return false
    // Once scoring has moved on, it is under way again, and its figures are not those that were accepted.
    if (subject.lacks === 'score' && acceptance.items.length !== items.length) return false
    const accepted = new Set(acceptance.items)
    return items.every((key) => accepted.has(key))
  }
  return items.length > 0 ? [{ ...subject, items, accepted: acceptances.some(covers) }] : []
}

export function translationShortfalls(study: Study, pairs: readonly ItemPair[]): Shortfall[] {
  const { translator } = committedDesign(study)
  const basis = translatorKey(translator)
  const items = pairs.filter(({ isMirror }) => isMirror)
  // A system elsewhere need not translate back. Once it has begun to, the rest is awaited.
  const goesBack = runsHere(translator) || items.some(({ roundTrip }) => roundTrip)
  const notThere = items.filter(({ pivot }) => !pivot)
  const notBack = items.filter(({ pivot, roundTrip }) => goesBack && pivot && !roundTrip)
  return [
    ...shortfallOf(study, notThere, { lacks: 'translation', basis }),
    ...shortfallOf(study, notBack, { lacks: 'translation back', basis }),
  ]
}

export const isScored = ({ scores }: ScoredPair, plan: ScoringPlan): boolean =>
  conditionsOf(plan).every((condition) => scores[condition])

/** Among the items that exist in both languages and count in the results. */
export function scoreShortfalls(study: Study, model: string, scored: readonly ScoredPair[]): Shortfall[] {
  const design = committedDesign(study)
  const basis = keyOf([modelKey(design.models.find(({ name }) => name === model)!), design.prompts])
  const missing = scored.filter((pair) => pair.pivot && !isExcluded(pair) && !isScored(pair, design))
  return shortfallOf(study, missing, { lacks: 'score', model, basis })
}

/** For a command's summary. */
export function describeUntranslated(study: Study, shortfalls: readonly Shortfall[]): string[] {
  const advice = `Finish the translation, or go on without these with \`hexapla mirror accept ${study.name} translations\`.`
  return [
    ...shortfalls.map(describeShortfall),
    ...(shortfalls.every(({ accepted }) => accepted) ? [] : [advice]),
  ]
}
