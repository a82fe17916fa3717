'use client'

import { useSearchParams } from 'next/navigation'
import { Fragment, type ReactNode, useRef } from 'react'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { lineIn } from '@/components/dataset/reader/stops.ts'
import { expressionOf, useFind } from '@/components/dataset/reader/use-find.ts'
import { useReveal } from '@/components/dataset/use-reveal.ts'
import { useRow } from '@/components/dataset/use-row.ts'
import { Passage } from '@/components/ui/passage.tsx'
import { Loading } from '@/components/ui/status.tsx'
import { textAttributes, textLabel, UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import type { Row } from '@/lib/base/row.ts'
import type { TextColumn } from '@/lib/dataset/manifest.ts'
import { languageOfColumn } from '@/lib/input/column-languages.ts'
import { CellValue } from './cell-value.tsx'

function Cells({ texts, row }: { texts: TextColumn[]; row: Row }): ReactNode {
  const parameters = useSearchParams()
  const [line, sought] = [lineIn(parameters), parameters.get('in') ?? undefined]
  const expression = expressionOf(useFind()[0])
  const frame = useRef<HTMLDivElement>(null)
  useReveal(frame, line || sought || expression?.source, sought)

  const isText = (name: string): boolean => texts.some(({ column }) => column === name)
  const rest = Object.keys(row).filter((name) => name !== 'id' && !isText(name))
  // Such as a question's options in each language.
  const lists = rest.flatMap((column) => {
    const language = Array.isArray(row[column]) && languageOfColumn(column)
    return language ? [{ column, language }] : []
  })
  const others = rest.filter((name) => !lists.some(({ column }) => column === name))
  const valueOf = (column: string): ReactNode => {
    const isSought = sought === undefined ? isText(column) : column === sought
    return <CellValue value={row[column]} expression={expression} current={isSought ? line : 0} />
  }
  const sideBySide = (group: TextColumn[]): ReactNode => (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(11rem,100%),1fr))] gap-3 empty:hidden">
      {group.map((text) => (
        <section key={text.column} data-column={text.column} className="bg-surface rounded-lg border">
          <h2 className="text-muted border-b px-4 py-2 text-xs font-medium wrap-anywhere">
            {textLabel(text)}
          </h2>
          <Passage language={text.language} className="px-4 py-3 text-base">
            {valueOf(text.column)}
          </Passage>
        </section>
      ))}
    </div>
  )
  return (
    <div
      ref={frame}
      role="region"
      aria-label="Row"
      tabIndex={0}
      className="h-full overflow-y-auto -outline-offset-2"
    >
      <div className="mx-auto flex max-w-384 flex-col gap-3 p-4">
        {sideBySide(texts)}
        {sideBySide(lists)}
        {others.length > 0 && (
          <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-6 gap-y-1.5 px-4 py-2 wrap-anywhere">
            {others.map((name) => (
              <Fragment key={name}>
                <dt className="text-muted">{name}</dt>
                <dd
                  {...textAttributes(UNKNOWN_LANGUAGE)}
                  data-column={name}
                  className="w-fit whitespace-pre-wrap tabular-nums"
                >
                  {valueOf(name)}
                </dd>
              </Fragment>
            ))}
          </dl>
        )}
      </div>
    </div>
  )
}

/** A row of any table: its texts side by side, then its other columns. */
export function PlainRow({ dataset, sample }: SampleProps): ReactNode {
  const { data: row, error, retry } = useRow(dataset, sample)
  if (error) return <ReadFailure dataset={dataset} error={error} retry={retry} />
  if (!row) return <Loading>Fetching the row…</Loading>
  return <Cells texts={dataset.manifest.texts} row={row} />
}
