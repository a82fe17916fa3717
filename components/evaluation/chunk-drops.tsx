import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { callApi } from '@/lib/base/api.ts'
import { evaluationApi } from '@/lib/evaluation/pages.ts'
import { targetLanguage } from '@/lib/gloss/chunk.ts'
import { DroppedWords } from './dropped-words.tsx'

/** The terms that one system left out of one chunk. */
export interface Drop {
  chunk: string
  system: string
  terms: string[]
}

interface ChunkDropsProps extends DatasetProps {
  chunk: string
  /** The ids of all the chunks listed, which share one request. */
  page: string[]
}

/** For a chunk in a list, the terms that each attached system dropped. */
export function ChunkDrops({ dataset, chunk, page }: ChunkDropsProps): ReactNode {
  const { data = [] } = useQuery({
    queryKey: ['drops', dataset.manifest.hash, page],
    queryFn: () => callApi<Drop[]>(evaluationApi(dataset.name, 'drops'), { body: { chunks: page } }),
    // Systems may have been added or removed since.
    staleTime: 0,
  })
  return (
    <div className="flex flex-wrap gap-x-6 gap-y-1 pb-1 text-xs empty:hidden">
      {data
        .filter((drop) => drop.chunk === chunk)
        .map(({ system, terms }) => (
          <DroppedWords
            key={system}
            label={
              <>
                Dropped by <bdi>{system}</bdi>:
              </>
            }
            terms={terms}
            language={targetLanguage(dataset.manifest)}
          />
        ))}
    </div>
  )
}
