import { type ColumnDef, tableFeatures } from '@tanstack/react-table'
import { clsx } from 'clsx'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { formatCount } from '@/lib/base/format.ts'
import { textAttributes, textLabel, UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import { samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { Dataset, Sample, TextColumn } from '@/lib/dataset/manifest.ts'
import { labelOf, type ListStyle, valueStyle, valueStyles } from './list-style.ts'
import { TextCell } from './text-cell.tsx'

const MAX_DEFAULT_COLUMNS = 5
const MAX_COLUMN_WIDTH = 24
/** Beside the texts, which need the room more. */
const MAX_ID_WIDTH = 12
const DOT_WIDTH = 2

export const features = tableFeatures({})

export type SampleColumn = ColumnDef<typeof features, Sample> & {
  id: string
  /** In characters. The preview and the texts have none, and share what is left. */
  width?: number
  className: string
  isText?: boolean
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

interface ColumnOptions {
  dataset: Dataset
  style: ListStyle
  /** The rows that the page opened with. Widths come from them, and then stay put. */
  examples: Sample[]
  view: string
  texts: TextColumn[]
}

/** The grid's tracks, and the least width that they take together, as CSS variables. */
export function tracksOf(columns: SampleColumn[]): Record<string, string> {
  const least = columns.map(({ width, isText }) =>
    width ? `calc(${width}ch + 1rem)` : isText ? '12rem' : '20rem',
  )
  return {
    '--tracks': least.map((size, index) => (columns[index]!.width ? size : `minmax(${size}, 1fr)`)).join(' '),
    '--least': `calc(${least.join(' + ')} + 1rem)`,
  }
}

export function sampleColumns({ dataset, style, examples, view, texts }: ColumnOptions): SampleColumn[] {
  const { name, manifest } = dataset
  const { facets, measures, roles } = manifest
  const cellClass = clsx('truncate px-2 tabular-nums', texts.length > 0 && 'py-0.5 leading-relaxed')
  const facts = [...new Set([roles.document ?? [], facets, measures].flat())].slice(0, MAX_DEFAULT_COLUMNS)
  const widthOf = (heading: string, cells: string[]): number =>
    Math.min(MAX_COLUMN_WIDTH, Math.max(heading.length + 2, ...cells.map((cell) => cell.length + 1))) + 1

  const listed = (style.columns ?? facts).map((id): SampleColumn => {
    const numeric = measures.includes(id)
    const header = labelOf(style, id)
    const cells = examples.map((sample) => textOf(sample, id, style, numeric))
    return {
      id,
      header,
      numeric,
      className: clsx(cellClass, numeric && 'text-end', texts.length > 0 && 'text-muted'),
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
  })
  const preview: SampleColumn = {
    id: '_preview',
    header: 'Begins',
    className: cellClass,
    cell: ({ row }) => (
      <Preview
        sample={row.original}
        language={manifest.texts[0]?.language ?? UNKNOWN_LANGUAGE}
        style={style}
      />
    ),
  }
  const sideBySide = texts.map((text, index): SampleColumn => ({
    id: `_text ${text.column}`,
    header: textLabel(text),
    isText: true,
    // It lies over the row's link, so that its words can be selected.
    className: 'relative min-w-0 px-2 py-0.5 max-md:order-1 max-md:w-full md:pe-4',
    cell: ({ row }) => <TextCell dataset={dataset} sample={row.original} text={text} index={index} />,
  }))
  return [
    {
      id: 'id',
      header: 'Id',
      className: cellClass,
      sortable: true,
      width: Math.min(
        widthOf(
          'Id',
          examples.map(({ id }) => id),
        ),
        texts.length > 0 ? MAX_ID_WIDTH : Infinity,
      ),
      cell: ({ row: { original: sample } }) => (
        <Link
          href={withQuery(samplePage(name, sample.id), view)}
          prefetch={false}
          title={sample.id}
          className="text-accent outline-none after:absolute after:inset-0 focus-visible:after:outline-2 focus-visible:after:-outline-offset-2"
        >
          {sample.id}
        </Link>
      ),
    },
    ...(texts.length > 0 ? [...sideBySide, ...listed] : [...listed, preview]),
  ]
}
