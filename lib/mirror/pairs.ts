import { chrf } from '../metrics/chrf.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { type Design, isMirror, type Study } from './design.ts'
import { type ItemFlag, flagsOf } from './flags.ts'
import { type Item, type ItemText, segmentsOf, SIDES } from './item.ts'
import { type ModelScore, readScores, readTranslations } from './outputs.ts'
import { type Condition, rotationPrompts } from './prompts.ts'
import { keyOf, readSet } from './store.ts'

export type Direction = 'forward' | 'back'

/** An item of a study, with whatever translation it has so far. */
export interface ItemPair extends Item {
  /** SET:ID, which is unique in the study. */
  key: string
  set: string
  isMirror: boolean
  roundTrip?: ItemText
  flags: ItemFlag[]
  /** Of the round trip against the original. */
  chrf?: number
}

export type ScoredPair = ItemPair & { scores: Partial<Record<Condition, ModelScore>> }

/** What is needed to score. Before the design is committed, the audit makes up its own. */
export type ScoringPlan = Pick<Design, 'models' | 'prompts'> & { twin?: boolean }

export const translationKey = (
  { key, native }: Pick<ItemPair, 'key' | 'native'>,
  direction: Direction,
): string => keyOf([direction, key, native])

/** What there is to translate in one direction. */
export function sourceOf(pair: ItemPair, direction: Direction): ItemText | undefined {
  if (!pair.isMirror) return undefined
  return direction === 'forward' ? pair.native : pair.pivot
}

export function translationOf(pair: ItemPair, direction: Direction): ItemText | undefined {
  return direction === 'forward' ? pair.pivot : pair.roundTrip
}

export const isWaiting = (pair: ItemPair, direction: Direction): boolean =>
  sourceOf(pair, direction) !== undefined && !translationOf(pair, direction)

export function languagesOf(
  { languages: { native, pivot } }: Study,
  direction: Direction,
): { from: string; to: string } {
  return direction === 'forward' ? { from: native, to: pivot } : { from: pivot, to: native }
}

const plainText = (text: ItemText): string =>
  segmentsOf(text)
    .map(([, segment]) => segment)
    .join('\n')

export function readPairs(workspace: Workspace, study: Study): ItemPair[] {
  const translator = study.revisions.at(-1)?.design.translator
  const translations = translator && readTranslations(workspace, study.name, translator)
  return study.sets.flatMap((set) =>
    readSet(workspace, set).map((stored) => {
      const key = `${set.name}:${stored.id}`
      const translation = (direction: Direction): ItemText | undefined =>
        isMirror(set)
          ? translations?.get(translationKey({ key, native: stored.native }, direction))
          : undefined
      const item = { ...stored, pivot: stored.pivot ?? translation('forward') }
      const roundTrip = translation('back')
      return {
        ...item,
        key,
        set: set.name,
        isMirror: isMirror(set),
        roundTrip,
        flags: flagsOf(item, study.languages),
        chrf: roundTrip && chrf(plainText(roundTrip), plainText(item.native)),
      }
    }),
  )
}

export function conditionsOf({ twin }: ScoringPlan): Condition[] {
  return twin ? [...SIDES, 'twin'] : [...SIDES]
}

/** The pairs with each model's scores. A score that is missing is absent, never zero. */
export function withScores(
  workspace: Workspace,
  study: string,
  pairs: readonly ItemPair[],
  plan: ScoringPlan,
): { model: string; scored: ScoredPair[] }[] {
  const wanted = pairs.flatMap((pair, position) =>
    conditionsOf(plan).flatMap((condition) => {
      const prompts = rotationPrompts(pair, condition, plan.prompts)
      return prompts ? [{ position, condition, key: keyOf(prompts) }] : []
    }),
  )
  const keys = wanted.map(({ key }) => key)
  return plan.models.map((model) => {
    const stored = readScores(workspace, study, model, keys)
    const scored = pairs.map((pair): ScoredPair => ({ scores: {}, ...pair }))
    wanted.forEach(({ position, condition }, which) => (scored[position]!.scores[condition] = stored[which]))
    return { model: model.name, scored }
  })
}

/** The committed design, or else what the audit last tried. */
export const planOf = ({ revisions, trial }: Study): ScoringPlan | undefined =>
  revisions.at(-1)?.design ?? trial

/** Rotation changes what such an item asks, so it is left out of every result. */
export const isExcluded = ({ flags }: ItemPair): boolean => flags.includes('cross-reference')
