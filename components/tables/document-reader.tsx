'use client'

import Link from 'next/link'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { ask } from '@/components/dataset/ask.ts'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { ownColumns, type ReaderColumn } from '@/components/dataset/reader/columns.ts'
import { ParallelText } from '@/components/dataset/reader/parallel-text.tsx'
import { lineIn } from '@/components/dataset/reader/stops.ts'
import { type Loader, useLoaded } from '@/components/dataset/use-row.ts'
import { Loading } from '@/components/ui/status.tsx'
import { changedQuery, type UrlChanges } from '@/components/ui/url-state.ts'
import { counted, formatCount } from '@/lib/base/format.ts'
import { samplePage, withQuery } from '@/lib/dataset/links.ts'
import { documentAround, type DocumentPart } from '@/lib/query/texts.ts'
import { PlainRow } from './plain-row.tsx'

type ShownPart = DocumentPart & { columns: ReaderColumn[] }

const DOCUMENT: Loader<ShownPart> = {
  name: 'document',
  async load(dataset, { id }) {
    const query = new URLSearchParams({ id, hash: dataset.manifest.hash })
    const part = await ask(dataset, {
      needs: 'text',
      here: (engine) => documentAround(engine, id),
      route: 'document',
      query,
    })
    const columns = ownColumns(dataset.manifest, (_, index) =>
      part.rows.map(({ texts }) => texts[index] ?? ''),
    )
    return { ...part, columns }
  },
}

function Lines({ dataset, sample, part }: SampleProps & { part: ShownPart }): ReactNode {
  const { total, before, rows, previous, next } = part
  const parameters = useSearchParams()
  // Beside a column, as in a hit's link, `line` counts within the row's own text.
  const asked = parameters.has('in') ? 0 : lineIn(parameters)
  const line = asked || before + 1 + rows.findIndex(({ id }) => id === sample.id)
  const row = rows[line - before - 1]
  const linkTo = (id: string, label: ReactNode, changes: UrlChanges = {}): ReactNode => (
    <Link
      href={withQuery(
        samplePage(dataset.name, id),
        changedQuery(parameters, { line: '', in: '', ...changes }),
      )}
      prefetch={false}
      className="link py-1"
    >
      {label}
    </Link>
  )
  const isPart = rows.length < total
  return (
    <ParallelText
      dataset={dataset}
      noun={isPart ? 'part' : 'document'}
      columns={part.columns}
      line={line}
      before={before}
    >
      <p className="flex flex-wrap items-center gap-x-3">
        <span className="text-muted">
          {isPart && `${formatCount(before + 1)}–${formatCount(before + rows.length)} of `}
          {counted(total, 'line')}
        </span>
        {previous && linkTo(previous, 'Earlier lines')}
        {next && linkTo(next, 'Later lines')}
        {row && linkTo(row.id, `All columns of line ${formatCount(line)}`, { tab: 'row' })}
      </p>
    </ParallelText>
  )
}

/** The document that a row is in, opened on that row. */
export function DocumentReader({ dataset, sample }: SampleProps): ReactNode {
  const { data: part, error, retry } = useLoaded(dataset, sample, DOCUMENT)
  if (error) return <ReadFailure dataset={dataset} error={error} retry={retry} />
  if (!part) return <Loading>Fetching the document…</Loading>
  if (part.total === 1) return <PlainRow dataset={dataset} sample={sample} />
  return <Lines dataset={dataset} sample={sample} part={part} />
}
