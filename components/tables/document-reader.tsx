'use client'

import Link from 'next/link'
import { useSearchParams } from 'next/navigation'
import { type ReactNode, useMemo } from 'react'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { ParallelText } from '@/components/dataset/reader/parallel-text.tsx'
import { lineIn } from '@/components/dataset/reader/stops.ts'
import { useDocument } from '@/components/dataset/use-row.ts'
import { Loading } from '@/components/ui/status.tsx'
import { changedQuery, type UrlChanges } from '@/components/ui/url-state.ts'
import { counted, formatCount } from '@/lib/base/format.ts'
import { textLabel } from '@/lib/base/languages.ts'
import { samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { DocumentPart } from '@/lib/query/texts.ts'
import { PlainRow } from './plain-row.tsx'

function Lines({ dataset, sample, part }: SampleProps & { part: DocumentPart }): ReactNode {
  const { total, before, rows, previous, next } = part
  const parameters = useSearchParams()
  const texts = useMemo(
    () =>
      dataset.manifest.texts.map((text, index) => ({
        key: text.column,
        label: textLabel(text),
        language: text.language,
        lines: rows.map((row) => row.texts[index] ?? ''),
      })),
    [dataset, rows],
  )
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
      texts={texts}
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
  const { data: part, error, retry } = useDocument(dataset, sample)
  if (error) return <ReadFailure dataset={dataset} error={error} retry={retry} />
  if (!part) return <Loading>Fetching the document…</Loading>
  if (part.total === 1) return <PlainRow dataset={dataset} sample={sample} />
  return <Lines dataset={dataset} sample={sample} part={part} />
}
