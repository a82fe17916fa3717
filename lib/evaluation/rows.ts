import type { Dataset, Location } from '../dataset/manifest.ts'
import { tiersOf } from '../dataset/tiers.ts'
import { selectSamples } from '../query/native.ts'
import { isGloss } from './direction.ts'

/** What an evaluation needs to know of a row before reading its text. */
export interface RowFacts extends Location {
  id: string
  split: string
  /** What results are broken down by: a chain's tier, or a chunk's split. */
  group: string
  inRange: boolean
  /** A chain's length in English words. */
  words: number
}

export function byLocation(one: Location, other: Location): number {
  return one._shard - other._shard || one._row - other._row
}

/** The rows of a filtered view, in the dataset's order. */
export async function rowsOf(dataset: Dataset, view = ''): Promise<RowFacts[]> {
  const columns = isGloss(dataset) ? [] : ['difficulty', 'in_range', 'word_count_en']
  const samples = await selectSamples(dataset, view, columns)
  return samples
    .map(({ id, _shard, _row, difficulty, in_range, word_count_en }) => {
      const { split } = dataset.manifest.shards[_shard]!
      const group = String(difficulty ?? split)
      return {
        id,
        _shard,
        _row,
        split,
        group,
        inRange: in_range !== false,
        words: Number(word_count_en ?? 0),
      }
    })
    .sort(byLocation)
}

/** The groups to report on, in order. Every tier is one, even if it has no chain. */
export function groupsOf(dataset: Dataset, rows: readonly RowFacts[]): string[] {
  const tiers = isGloss(dataset) ? [] : tiersOf(dataset.manifest).map(({ name }) => name)
  return [...new Set([...tiers, ...rows.map(({ group }) => group)])]
}
