'use client'

import { useSearchParams } from 'next/navigation'
import { Fragment, type ReactNode } from 'react'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { useRow } from '@/components/dataset/use-row.ts'
import { Marked } from '@/components/ui/marked.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { Loading } from '@/components/ui/status.tsx'
import { textAttributes, textLabel, UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import type { Row } from '@/lib/base/row.ts'
import { searchRegExp } from '@/lib/base/search-pattern.ts'
import type { TextColumn } from '@/lib/dataset/manifest.ts'
import { languageOfColumn } from '@/lib/input/column-languages.ts'

const isEmpty = (value: unknown): boolean => value == null || String(value).trim() === ''
const NOTHING = <span className="text-muted font-sans text-sm italic">Empty</span>

/** An import stores a list of objects, such as a question's labelled options, as JSON. */
function unpacked(value: unknown): unknown {
  if (typeof value !== 'string' || !value.startsWith('[{"')) return value
  const textOf = (part: unknown): string => (typeof part === 'string' ? part : JSON.stringify(part))
  try {
    return (JSON.parse(value) as Row[]).map((item) =>
      Object.entries(item)
        .map(([key, part]) => `${key}: ${textOf(part)}`)
        .join(' · '),
    )
  } catch {
    return value
  }
}

/** A value, or each item of a list on a line of its own. */
function Value({ value, expression }: { value: unknown; expression?: RegExp }): ReactNode {
  if (isEmpty(value)) return NOTHING
  if (!Array.isArray(value)) return <Marked text={String(value)} expression={expression} />
  if (!value.some((item) => typeof item === 'string')) return value.join(', ')
  return (
    <ul className="marker:text-muted list-disc ps-5">
      {value.map((item, index) => (
        <li key={index}>
          <Value value={item} expression={expression} />
        </li>
      ))}
    </ul>
  )
}

function SideBySide({ texts, row }: { texts: TextColumn[]; row: Row }): ReactNode {
  const expression = searchRegExp(useSearchParams().get('find') ?? '')
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(11rem,100%),1fr))] gap-3 empty:hidden">
      {texts.map((text) => (
        <section key={text.column} className="bg-surface rounded-lg border">
          <h2 className="text-muted border-b px-4 py-2 text-xs font-medium wrap-anywhere">
            {textLabel(text)}
          </h2>
          <Passage language={text.language} className="px-4 py-3 text-base">
            <Value value={row[text.column]} expression={expression} />
          </Passage>
        </section>
      ))}
    </div>
  )
}

/** A row of any table: its texts side by side, then its other columns. */
export function PlainRow({ dataset, sample }: SampleProps): ReactNode {
  const { row, error } = useRow(dataset, sample)
  if (error) return <ReadFailure dataset={dataset} error={error} />
  if (!row) return <Loading>Fetching the row…</Loading>

  const { texts } = dataset.manifest
  const rest = Object.keys(row).filter(
    (name) => name !== 'id' && !texts.some(({ column }) => column === name),
  )
  // Such as a question's options in each language.
  const lists = rest.flatMap((column) => {
    const language = Array.isArray(row[column]) && languageOfColumn(column)
    return language ? [{ column, language }] : []
  })
  const others = rest.filter((name) => !lists.some(({ column }) => column === name))
  return (
    <div className="mx-auto flex max-w-384 flex-col gap-3 p-4">
      <SideBySide texts={texts} row={row} />
      <SideBySide texts={lists} row={row} />
      {others.length > 0 && (
        <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-6 gap-y-1.5 px-4 py-2 wrap-anywhere">
          {others.map((name) => (
            <Fragment key={name}>
              <dt className="text-muted">{name}</dt>
              <dd {...textAttributes(UNKNOWN_LANGUAGE)} className="w-fit whitespace-pre-wrap tabular-nums">
                <Value value={unpacked(row[name])} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
    </div>
  )
}
