'use client'

import Link from 'next/link'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { Words } from '@/components/ui/passage.tsx'
import { Empty, Loading } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { sum } from '@/lib/base/collections.ts'
import { counted, formatCount, formatShare } from '@/lib/base/format.ts'
import { phraseKey } from '@/lib/base/words.ts'
import { targetLanguage } from '@/lib/gloss/chunk.ts'
import type { GlossaryEntry, GlossaryPage, Rendering } from '@/lib/gloss/glossary.ts'
import { occurrencesPage } from './links.ts'
import { Choice, Pager, SplitChoice, useView } from './view-controls.tsx'

const MAX_SHOWN = 6
const ORDERS: [string, string][] = [
  ['', 'Least consistent first'],
  ['frequent', 'Commonest first'],
  ['alphabetical', 'A to Z'],
]

function Entry({
  dataset,
  entry: { phrase, occurrences, entry, renderings },
}: DatasetProps & { entry: GlossaryEntry }): ReactNode {
  const split = useSearchParams().get('split') ?? undefined
  const language = targetLanguage(dataset.manifest)
  const bracketed = sum(renderings, ({ count }) => count)
  const commonest = renderings[0]?.count ?? 0
  const chips = (list: Rendering[]): ReactNode =>
    list.map(({ text, count }) => (
      <Link
        key={text}
        prefetch={false}
        href={occurrencesPage(dataset.name, { phrase, rendering: text, split })}
        className="bg-surface hover:border-accent rounded-md border px-2 py-0.5"
      >
        <Words language={language}>{text}</Words>{' '}
        <span className="text-muted text-xs tabular-nums">{formatCount(count)}</span>
        {entry && phraseKey(entry) === phraseKey(text) && (
          <span className="text-good text-xs"> in the dictionary</span>
        )}
      </Link>
    ))
  return (
    <li className="grid gap-x-6 gap-y-1.5 border-t py-2.5 md:grid-cols-[16rem_1fr_10rem]">
      <div className="min-w-0">
        <Link
          prefetch={false}
          href={occurrencesPage(dataset.name, { phrase, split })}
          className="link text-base"
        >
          <Words language="en">{phrase}</Words>
        </Link>
        <p className="text-muted text-xs">
          {formatCount(bracketed)} of {formatCount(occurrences)} bracketed
          {entry && (
            <>
              {' '}
              · Dictionary: <Words language={language}>{entry}</Words>
            </>
          )}
        </p>
      </div>
      <div className="flex min-w-0 flex-wrap content-start gap-1.5">
        {renderings.length === 0 && <p className="text-muted">Never in brackets</p>}
        {chips(renderings.slice(0, MAX_SHOWN))}
        {renderings.length > MAX_SHOWN && (
          <details className="open:basis-full">
            <summary className="text-muted py-0.5">{formatCount(renderings.length - MAX_SHOWN)} more</summary>
            <div className="mt-1 flex flex-wrap gap-1.5">{chips(renderings.slice(MAX_SHOWN))}</div>
          </details>
        )}
      </div>
      {renderings.length > 1 && (
        <p className="md:text-end">
          <Badge tone={commonest < 0.8 * bracketed ? 'warn' : 'neutral'}>
            {formatShare(commonest, bracketed)} agree
          </Badge>
        </p>
      )}
    </li>
  )
}

/** Each phrase with its renderings, corrections included. */
export function GlossaryPanel({ dataset }: DatasetProps): ReactNode {
  const { data, error, isPlaceholderData } = useView<GlossaryPage>(dataset, 'glossary', [
    'split',
    'find',
    'order',
  ])
  const find = useSearchParams().get('find') ?? ''
  return (
    <div data-view className="mx-auto flex max-w-6xl flex-col gap-3 px-4 pt-3 pb-8">
      <div className="flex flex-wrap items-center gap-2 sm:gap-x-4">
        <input
          type="search"
          className="control w-full sm:w-60"
          aria-label="Find a phrase or a rendering"
          placeholder="Find a phrase or a rendering"
          defaultValue={find}
          onChange={(event) => changeUrl({ find: event.target.value, page: '' }, 'replace')}
        />
        <SplitChoice dataset={dataset} />
        <Choice label="Order" parameter="order" options={ORDERS} />
        <p role="status" className="text-muted ms-auto tabular-nums max-sm:basis-full">
          {data && counted(data.total, 'phrase')}
        </p>
      </div>
      {error ? (
        <ReadFailure dataset={dataset} error={error} />
      ) : (
        !data && <Loading>Gathering the glossary</Loading>
      )}
      {data?.total === 0 && (
        <Empty title="No phrases to list">
          The glossary has every noun phrase that was found in the English.
        </Empty>
      )}
      <ul aria-label="Glossary" aria-busy={isPlaceholderData} className="empty:hidden aria-busy:opacity-60">
        {data?.entries.map((entry) => (
          <Entry key={entry.phrase} dataset={dataset} entry={entry} />
        ))}
      </ul>
      {data && <Pager pages={data.pages} />}
    </div>
  )
}
