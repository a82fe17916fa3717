import { type ColumnDef, tableFeatures } from '@tanstack/react-table'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { formatCount } from '@/lib/base/format.ts'
import { textAttributes, UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import { samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { Dataset, Sample } from '@/lib/dataset/manifest.ts'
import { labelOf, type ListStyle, valueStyle, valueStyles } from './list-style.ts'

const MAX_DEFAULT_COLUMNS = 5
const MAX_COLUMN_WIDTH = 24
const DOT_WIDTH = 2

export const features = tableFeatures({})

export type SampleColumn = ColumnDef<typeof features, Sample> & {
  id: string
  /** In characters. The preview has none, and takes what is left. */
  width?: number
  numeric?: boolean
  sortable?: boolean
}

function textOf(sample: Sample, column: string, style: ListStyle, numeric: boolean): string {
  const value = sample[column] ?? ''
  if (value === '') return ''
  return numeric && typeof value === 'number'
    ? formatCount(value)
    : valueStyle(style, column, String(value)).label
}

function Preview({
  sample,
  language,
  style,
}: {
  sample: Sample
  language: string
  style: ListStyle
}): ReactNode {
  const warnings = Object.keys(style.values ?? {}).flatMap(
    (column) => valueStyle(style, column, String(sample[column])).warning ?? [],
  )
  return (
    <span className="flex items-center gap-2">
      {warnings.map((warning) => (
        <Badge key={warning} tone="warn">
          {warning}
        </Badge>
      ))}
      <span {...textAttributes(language)} className="min-w-0 flex-1 truncate font-serif">
        {sample._preview}
      </span>
    </span>
  )
}

/** The table's columns. Widths come from the rows that the page opened with, and then stay put. */
export function sampleColumns(
  { name, manifest }: Dataset,
  style: ListStyle,
  examples: Sample[],
  view: string,
): SampleColumn[] {
  const { facets, measures, texts } = manifest
  const widthOf = (heading: string, cells: string[]): number =>
    Math.min(MAX_COLUMN_WIDTH, Math.max(heading.length + 2, ...cells.map((cell) => cell.length + 1))) + 1

  const listed = (style.columns ?? [...facets, ...measures].slice(0, MAX_DEFAULT_COLUMNS)).map(
    (id): SampleColumn => {
      const numeric = measures.includes(id)
      const header = labelOf(style, id)
      const cells = examples.map((sample) => textOf(sample, id, style, numeric))
      return {
        id,
        header,
        numeric,
        sortable: numeric || facets.includes(id),
        width: widthOf(header, cells) + (valueStyles(style, id).some(({ colour }) => colour) ? DOT_WIDTH : 0),
        cell: ({ row: { original: sample } }) => {
          const { colour } = valueStyle(style, id, String(sample[id]))
          return (
            <>
              {colour && (
                <span className="me-1.5 inline-block size-2 rounded-full" style={{ background: colour }} />
              )}
              <bdi>{textOf(sample, id, style, numeric)}</bdi>
            </>
          )
        },
      }
    },
  )
  return [
    {
      id: 'id',
      header: 'Id',
      sortable: true,
      width: widthOf(
        'Id',
        examples.map(({ id }) => id),
      ),
      cell: ({ row: { original: sample } }) => (
        <Link
          href={withQuery(samplePage(name, sample.id), view)}
          prefetch={false}
          className="text-accent outline-none after:absolute after:inset-0 focus-visible:after:outline-2 focus-visible:after:-outline-offset-2"
        >
          {sample.id}
        </Link>
      ),
    },
    ...listed,
    {
      id: '_preview',
      header: 'Begins',
      cell: ({ row }) => (
        <Preview sample={row.original} language={texts[0]?.language ?? UNKNOWN_LANGUAGE} style={style} />
      ),
    },
  ]
}
