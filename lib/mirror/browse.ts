import { z } from 'zod'
import type { Workspace } from '../workspace/workspace.ts'
import type { Study } from './design.ts'
import { type ItemFlag, FLAGS } from './flags.ts'
import type { Side } from './item.ts'
import { choicesOf, creditOf, ensemble } from './measures.ts'
import { type ItemPair, planOf, readPairs, type ScoredPair, withScores } from './pairs.ts'

const PAGE_SIZE = 25

/** One model's probability of each option under the ensemble, in the languages that it has scored. */
export type ModelView = { model: string } & Partial<Record<Side, number[]>>

export type ShownItem = ItemPair & { models: ModelView[] }

type BothSides = Record<Side, number[]>

const COMPARISONS = {
  disagree: ({ native, pivot }: BothSides) => choicesOf(native).join() !== choicesOf(pivot).join(),
  'pivot-only': ({ native, pivot }: BothSides, answer: number) =>
    creditOf(pivot, answer) > creditOf(native, answer),
  'native-only': ({ native, pivot }: BothSides, answer: number) =>
    creditOf(native, answer) > creditOf(pivot, answer),
}

export type ItemComparison = keyof typeof COMPARISONS

const unlessValid = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined)

/** A page's query. What is not valid in it is ignored. */
export const itemQuery = z.object({
  set: unlessValid(z.string()),
  model: unlessValid(z.string()),
  answers: unlessValid(z.enum(Object.keys(COMPARISONS) as ItemComparison[])),
  flag: unlessValid(z.enum(['any', ...(Object.keys(FLAGS) as ItemFlag[])])),
  order: unlessValid(z.literal('chrf')),
  page: z.coerce.number().int().min(1).catch(1),
})

export type ItemQuery = z.output<typeof itemQuery>

export interface ItemPage {
  items: ShownItem[]
  total: number
  page: number
  pages: number
}

export function comparesAs(comparison: ItemComparison, { models, answer }: ShownItem): boolean {
  return models.some(
    ({ native, pivot }) => native && pivot && COMPARISONS[comparison]({ native, pivot }, answer),
  )
}

function viewOf(model: string, { scores: { native, pivot } }: ScoredPair): ModelView {
  return { model, native: native && ensemble(native.rotations), pivot: pivot && ensemble(pivot.rotations) }
}

/** One page of the items that match, with the probabilities of the chosen model or of all. */
export function browseItems(
  workspace: Workspace,
  study: Study,
  { set, model, answers, flag, order, page }: ItemQuery,
): ItemPage {
  const sets = study.sets.filter(({ name }) => !set || name === set)
  const pairs = readPairs(workspace, { ...study, sets }).filter(
    ({ flags }) => !flag || flags.some((found) => flag === 'any' || found === flag),
  )
  // The sort is stable, and no chrF is over 100.
  if (order) pairs.sort((a, b) => (a.chrf ?? 101) - (b.chrf ?? 101))
  const plan = planOf(study)
  const models = plan?.models.filter(({ name }) => !model || name === model) ?? []
  function withModels(chosen: ItemPair[]): ShownItem[] {
    const scores = plan ? withScores(workspace, study.name, chosen, { ...plan, models, twin: false }) : []
    return chosen.map((pair, index) => ({
      ...pair,
      models: scores.map(({ model, scored }) => viewOf(model, scored[index]!)),
    }))
  }
  const matching = answers ? withModels(pairs).filter((item) => comparesAs(answers, item)) : pairs
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE))
  const shown = Math.min(page, pages)
  const items = withModels(matching.slice((shown - 1) * PAGE_SIZE, shown * PAGE_SIZE))
  return { items, total: matching.length, page: shown, pages }
}
