import type { ReactNode } from 'react'
import { Marked } from '@/components/ui/marked.tsx'
import type { Row } from '@/lib/base/row.ts'
import { JSON_LIST_START } from '@/lib/query/search-columns.ts'

interface CellValueProps {
  value: unknown
  expression?: RegExp
  /** The line of a text, or the item of a list, that a link leads to. */
  current?: number
}

function unpacked(value: unknown): unknown {
  if (typeof value !== 'string' || !value.startsWith(JSON_LIST_START)) return value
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

const CURRENT = 'aria-[current]:bg-accent-wash scroll-mt-12'

function Text({
  text,
  expression,
  current = 0,
}: Omit<CellValueProps, 'value'> & { text: string }): ReactNode {
  const lines = text.split(/(?<=\n)/)
  const marked = (from: number, to?: number): ReactNode => (
    <Marked text={lines.slice(from, to).join('')} expression={expression} />
  )
  if (lines.length === 1 || current < 1 || current > lines.length) return marked(0)
  return (
    <>
      {marked(0, current - 1)}
      <span aria-current="location" className={`block ${CURRENT}`}>
        {marked(current - 1, current)}
      </span>
      {marked(current)}
    </>
  )
}

/** A value, or each item of a list on a line of its own. */
export function CellValue({ value: stored, expression, current }: CellValueProps): ReactNode {
  const value = unpacked(stored)
  if (value == null || String(value).trim() === '')
    return <span className="text-muted font-sans text-sm italic">Empty</span>
  if (!Array.isArray(value)) return <Text text={String(value)} expression={expression} current={current} />
  if (!value.some((item) => typeof item === 'string')) return value.join(', ')
  return (
    <ul className="marker:text-muted list-disc ps-5">
      {value.map((item, index) => (
        <li key={index} aria-current={index + 1 === current ? 'location' : undefined} className={CURRENT}>
          <CellValue value={item} expression={expression} />
        </li>
      ))}
    </ul>
  )
}
