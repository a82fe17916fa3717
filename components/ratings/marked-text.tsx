import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import type { Rating } from '@/lib/ratings/campaign.ts'
import type { Stretch } from '@/lib/ratings/spans.ts'
import { SEVERITY_STYLES } from './severity.ts'

/** A stretch of a text with a look of its own. Layers may overlap. */
export interface Layer extends Stretch {
  className: string
  title?: string
  /** Of overlapping layers that colour the background, only the last shows. */
  isFill?: boolean
}

const ORDER = ['neutral', 'minor', 'major']

/** The errors that a rating marks in one of its texts, the gravest on top. */
export function errorLayers({ spans = [], errors = [] }: Rating = {}, side = 'translation'): Layer[] {
  return [...spans.map((span) => ({ ...span, side: 'translation', category: 'error' })), ...errors]
    .filter((error) => error.side === side)
    .sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity))
    .map(({ start, end, severity, category }) => {
      return {
        start,
        end,
        className: SEVERITY_STYLES[severity],
        title: `${severity} ${category}`,
        isFill: true,
      }
    })
}

/** `offset` is where the text begins in the one that the layers count in. */
export function MarkedText({
  text,
  layers,
  offset = 0,
}: {
  text: string
  layers: readonly Layer[]
  offset?: number
}): ReactNode {
  const characters = [...text]
  const last = offset + characters.length
  const own = layers.filter(({ start, end }) => start < last && offset < end)
  if (own.length === 0) return text
  const inner = own.flatMap(({ start, end }) => [start, end]).filter((edge) => offset < edge && edge < last)
  const edges = [...new Set([offset, ...inner, last])].sort((a, b) => a - b)
  return edges.slice(1).map((end, index) => {
    const start = edges[index]!
    const over = own.filter((layer) => layer.start <= start && end <= layer.end)
    const fill = over.findLast(({ isFill }) => isFill)
    return (
      <span
        key={start}
        className={clsx(over.map((layer) => (!layer.isFill || layer === fill) && layer.className))}
        title={over.flatMap(({ title }) => title ?? []).join('; ') || undefined}
      >
        {characters.slice(start - offset, end - offset).join('')}
      </span>
    )
  })
}
