'use client'

import { X } from 'lucide-react'
import Link from 'next/link'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { ChunkDrops } from '@/components/evaluation/chunk-drops.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Empty, Loading, Notice } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { OwnerOnly } from '@/components/workspace/reader-context.tsx'
import { counted, headingOf } from '@/lib/base/format.ts'
import { datasetPage, samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { ChunkPage } from '@/lib/gloss/browse.ts'
import { targetLanguage } from '@/lib/gloss/chunk.ts'
import { TERM_PARAMETERS } from '@/lib/gloss/paging.ts'
import { OUTCOMES } from '@/lib/gloss/review/verdicts.ts'
import { formatSelection, parseSelection } from '@/lib/query/selection.ts'
import { ChunkBadges, ChunkLines } from './chunk-lines.tsx'
import { Choice, Pager, SplitChoice, useView } from './view-controls.tsx'

type Options = [string, string][]

const CONFIDENCES: Options = [
  ['', 'Any'],
  ['..0.7', '0.7 or less'],
  ['..0.8', '0.8 or less'],
  ['..0.9', '0.9 or less'],
  ['0.9..', '0.9 or more'],
]
const HITS: Options = [
  ['', 'Any'],
  ['true', 'Hit'],
  ['false', 'Miss'],
]
const JUDGED: Options = [
  ['', 'Any'],
  ['none', 'Not judged'],
  ...OUTCOMES.map((verdict): Options[0] => [verdict, headingOf(verdict)]),
]
const WITH_CONTROLS = ['split', 'confidence', 'dictionary_hit']

function Filters({ dataset }: DatasetProps): ReactNode {
  const query = useSearchParams()
  const { facets, measures } = dataset.manifest
  const others = ['phrase', 'rendering', ...facets, ...measures].filter(
    (name) => query.has(name) && !WITH_CONTROLS.includes(name),
  )
  return (
    <>
      <SplitChoice dataset={dataset} />
      {measures.includes('confidence') && (
        <Choice label="Confidence" parameter="confidence" options={CONFIDENCES} />
      )}
      <Choice label="Dictionary" parameter="dictionary_hit" options={HITS} />
      <Choice label="Verdict" parameter="verdict" options={JUDGED} />
      {others.map((name) => (
        <Button
          key={name}
          aria-pressed
          title="Remove this filter"
          className="max-w-full"
          onClick={() => changeUrl({ [name]: '', page: '' })}
        >
          <span className="truncate">
            {headingOf(name)}: <bdi>{query.getAll(name).join(', ')}</bdi>
          </span>
          <X aria-hidden />
        </Button>
      ))}
    </>
  )
}

function BrokenRows({ dataset }: DatasetProps): ReactNode {
  const shown = useSearchParams().has('broken')
  const { broken } = (dataset.manifest.statistics.flagged ?? {}) as { broken?: number }
  if (!broken || shown) return null
  return (
    <Notice tone="warn">
      An invariant is broken in {counted(broken, 'row')}.{' '}
      <button type="button" className="underline" onClick={() => changeUrl({ broken: 'true', page: '' })}>
        List them
      </button>
    </Notice>
  )
}

/** The tab that a gloss dataset opens on: its chunks side by side, with their terms marked. */
export function TermsPanel({ dataset }: DatasetProps): ReactNode {
  const view = formatSelection(parseSelection(dataset.manifest, useSearchParams()))
  const { data, error, isPlaceholderData } = useView<ChunkPage>(dataset, 'terms', TERM_PARAMETERS, view)
  return (
    <div data-view className="mx-auto flex max-w-6xl flex-col gap-3 px-4 pt-3 pb-16">
      <div className="flex flex-wrap items-center gap-2 sm:gap-x-4">
        <Filters dataset={dataset} />
        <p role="status" className="text-muted ms-auto tabular-nums max-sm:basis-full">
          {data && counted(data.total, 'chunk')}
        </p>
      </div>
      <p className="text-muted text-xs">
        A term in brackets has the same number on both sides, with ✓ once it is judged and ? while it is
        disputed. A dotted phrase has no brackets, and struck words were rejected.
      </p>
      <BrokenRows dataset={dataset} />
      {error ? (
        <ReadFailure dataset={dataset} error={error} />
      ) : (
        !data && <Loading>Reading the chunks</Loading>
      )}
      {data?.total === 0 && (
        <Empty title="No chunk passes these filters">
          <Link className="link" href={datasetPage(dataset.name)}>
            Clear the filters
          </Link>
        </Empty>
      )}
      <div aria-busy={isPlaceholderData} className="aria-busy:opacity-60">
        {data?.chunks.map((chunk) => (
          <article key={chunk.id} aria-label={chunk.id} className="border-t py-2">
            <div className="flex flex-wrap items-center gap-2 text-xs">
              <Link
                className="link py-1 wrap-anywhere"
                prefetch={false}
                href={withQuery(samplePage(dataset.name, chunk.id), view)}
              >
                {chunk.id}
              </Link>
              <ChunkBadges chunk={chunk} />
            </div>
            <ChunkLines chunk={chunk} language={targetLanguage(dataset.manifest)} />
            <OwnerOnly>
              <ChunkDrops dataset={dataset} chunk={chunk.id} page={data.chunks.map(({ id }) => id)} />
            </OwnerOnly>
          </article>
        ))}
      </div>
      {data && <Pager pages={data.pages} />}
    </div>
  )
}
