import { useSearchParams } from 'next/navigation'
import { useSelection } from '@/components/dataset/list/use-listing.ts'
import { seriesColour } from '@/components/ui/colours.ts'
import type { Dataset, TextColumn } from '@/lib/dataset/manifest.ts'
import type { ComparisonOptions } from '@/lib/evaluation/options.ts'
import type { AttachedSystem } from '@/lib/evaluation/store.ts'
import { formatSelection } from '@/lib/query/selection.ts'

/** Lines differ in dash as well as colour, so that neither is needed alone. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '4 6']

export interface ShownSystem extends AttachedSystem {
  colour: string
  dash: string
}

/** What the URL asks to compare. */
export interface Choice {
  /** The languages that have outputs, and the chosen one. */
  targets: TextColumn[]
  target: TextColumn
  /** That language's systems, and the chosen ones. */
  offered: ShownSystem[]
  systems: ShownSystem[]
  request: Omit<ComparisonOptions, 'seed'>
}

/** Undefined while no system is attached. */
export function useChoice(dataset: Dataset, attached: readonly AttachedSystem[]): Choice | undefined {
  const parameters = useSearchParams()
  const { selection } = useSelection(dataset)
  const into = ({ column }: TextColumn): AttachedSystem[] =>
    attached.filter(({ direction }) => direction.target.column === column)
  const targets = dataset.manifest.texts.filter((text) => into(text).length > 0)
  const target = targets.find(({ column }) => column === parameters.get('target')) ?? targets[0]
  if (!target) return undefined

  const offered = into(target).map((system, index) => ({
    ...system,
    colour: seriesColour(index),
    dash: DASHES[index % DASHES.length]!,
  }))
  const unhidden = offered.filter(({ name }) => !parameters.getAll('hide').includes(name))
  const systems = unhidden.length > 0 ? unhidden : offered
  const request = {
    target: target.column,
    system: systems.map(({ name }) => name),
    view: formatSelection({ ...selection, sort: undefined }),
    outOfRange: parameters.get('range') === 'any',
  }
  return { targets, target, offered, systems, request }
}
