import type { ListStyle } from '@/components/dataset/list/list-style.ts'
import { formatCount, formatShare } from '@/lib/base/format.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { tiersOf } from '@/lib/dataset/tiers.ts'
import { nativeQuery } from '@/lib/query/native.ts'

const SERIES = 4

export async function listStyle(dataset: Dataset): Promise<ListStyle> {
  const tiers = tiersOf(dataset.manifest)
  const counts = await nativeQuery(dataset)<{
    difficulty: string
    chains: number
    inRange: number
    dated: boolean
  }>(
    `SELECT difficulty, count(*) AS chains, count(*) FILTER (in_range) AS "inRange", bool_or(year <> '') AS dated
     FROM samples GROUP BY 1`,
  )
  const difficulty = tiers.map(({ name, floor, ceiling }, index) => {
    const { chains = 0, inRange = 0 } = counts.find((count) => count.difficulty === name) ?? {}
    const note = `${formatCount(floor)}–${formatCount(ceiling)} · ${formatShare(inRange, chains)} in range`
    return { value: name, note, colour: `var(--color-series-${(index % SERIES) + 1})` }
  })
  return {
    columns: [
      'difficulty',
      'word_count_en',
      ...(counts.some(({ dated }) => dated) ? ['year', 'domain'] : []),
      'source_documents',
    ],
    labels: { difficulty: 'Tier', word_count_en: 'Words', in_range: 'Length', source_documents: 'Documents' },
    values: {
      difficulty,
      in_range: [
        { value: 'true', label: 'In its tier’s range' },
        { value: 'false', label: 'Out of range', warning: 'out of range' },
      ],
    },
    bands: tiers.map(({ name, floor, ceiling }) => ({ name, from: floor, to: ceiling })),
  }
}
