import { headingOf } from '@/lib/base/format.ts'

export interface ValueStyle {
  /** As the URL spells it. */
  value: string
  label?: string
  /** Shown under the value in the filter. */
  note?: string
  colour?: string
  /** Shown as a warning on each row that has the value. */
  warning?: string
}

/** What a kind adds to the plain list of its rows. Plain data, since it goes from the server to the browser. */
export interface ListStyle {
  /** The index columns between the id and the preview. By default, the facets and measures. */
  columns?: string[]
  /** Shows the texts themselves, in place of a preview of the first. */
  sideBySide?: boolean
  labels?: Record<string, string>
  /** By facet, in the order to show. */
  values?: Record<string, ValueStyle[]>
  /** Named ranges to draw over the histogram of the first measure. */
  bands?: { name: string; from: number; to: number }[]
}

const own = <Value>(record: Record<string, Value> | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined

export function labelOf(style: ListStyle, column: string): string {
  return own(style.labels, column) ?? headingOf(column)
}

export function valueStyles(style: ListStyle, column: string): ValueStyle[] {
  return own(style.values, column) ?? []
}

export function valueStyle(style: ListStyle, column: string, value: string): ValueStyle & { label: string } {
  const label = value === '' ? 'None' : value === 'true' ? 'Yes' : value === 'false' ? 'No' : value
  return { value, label, ...valueStyles(style, column).find((known) => known.value === value) }
}
