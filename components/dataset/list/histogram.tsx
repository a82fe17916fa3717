import { clsx } from 'clsx'
import type { KeyboardEvent, ReactNode } from 'react'
import { changeUrl } from '@/components/ui/url-state.ts'
import { groupBy, sum } from '@/lib/base/collections.ts'
import { counted, formatCount } from '@/lib/base/format.ts'
import type { Histogram as Counts } from '@/lib/query/listing.ts'
import { formatRange, parameterOf, type Range } from '@/lib/query/selection.ts'
import { labelOf, type ListStyle, valueStyle } from './list-style.ts'

interface HistogramProps {
  histogram: Counts
  /** The facet that colours the bars. */
  facet?: string
  range?: Range
  noun: string
  style: ListStyle
}

function moveFocus({ key, target }: KeyboardEvent): void {
  const { previousElementSibling: before, nextElementSibling: after } = target as HTMLElement
  const next = key === 'ArrowLeft' ? before : key === 'ArrowRight' ? after : null
  if (next instanceof HTMLElement) next.focus()
}

/** A click on a bar filters to it, a click with Shift widens the filter to it, and a second click clears it. */
export function Histogram({ histogram, facet = '', range, noun, style }: HistogramProps): ReactNode {
  const { column, step, wholeNumbers, counts } = histogram
  const { bands = [] } = style
  const edge = (bin: number): number => Number((histogram.start + bin * step).toPrecision(12))
  // The axis reaches every floor and ceiling, even where no row does.
  const first = Math.min(0, ...bands.map(({ from }) => Math.floor((from - edge(0)) / step)))
  const last = Math.max(histogram.bins, ...bands.map(({ to }) => Math.ceil((to - edge(0)) / step)))
  const byBin = groupBy(counts, ({ bin }) => bin)
  const bars = Array.from({ length: last - first }, (_, index) => {
    const parts = byBin.get(first + index) ?? []
    const bounds = { min: edge(first + index), max: edge(first + index + 1) - (wholeNumbers ? 1 : 0) }
    return { ...bounds, parts, total: sum(parts, ({ count }) => count) }
  })
  const tallest = Math.max(1, ...bars.map(({ total }) => total))
  const share = (value: number): string => `${(100 * (value - edge(first))) / (edge(last) - edge(first))}%`
  const ticks =
    bands.length > 0 ? [...new Set(bands.flatMap(({ from, to }) => [from, to]))] : [edge(first), edge(last)]

  function choose(bar: Required<Range>, widen: boolean): void {
    const next =
      widen && range
        ? { min: Math.min(range.min ?? bar.min, bar.min), max: Math.max(range.max ?? bar.max, bar.max) }
        : bar
    changeUrl({
      [parameterOf(column)]: range && formatRange(next) === formatRange(range) ? '' : formatRange(next),
    })
  }

  return (
    <div className="text-muted relative mx-6 mt-2 mb-6 h-20 shrink-0 text-xs">
      {bands.map(({ name, from, to }) => (
        <div
          key={name}
          className="border-edge/70 absolute inset-y-0 border-x border-dashed px-1.5"
          style={{ left: share(from), right: `calc(100% - ${share(to)} - 1px)` }}
        >
          {name}
        </div>
      ))}
      <div
        role="toolbar"
        aria-label={`${labelOf(style, column)}: histogram`}
        onKeyDown={moveFocus}
        className="border-edge/70 relative flex h-full border-b"
      >
        {bars.map((bar, index) => {
          const inRange = bar.max >= (range?.min ?? -Infinity) && bar.min <= (range?.max ?? Infinity)
          const label = `${formatCount(bar.min)}–${formatCount(bar.max)}: ${counted(bar.total, noun)}`
          return (
            <button
              key={bar.min}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={range !== undefined && inRange}
              tabIndex={index === 0 ? 0 : -1}
              onClick={({ shiftKey }) => choose(bar, shiftKey)}
              className={clsx(
                'hover:bg-ink/5 flex min-w-0 flex-1 flex-col-reverse px-px pt-4',
                !inRange && 'opacity-30',
              )}
            >
              {bar.parts.map(({ group, count }) => (
                <span
                  key={group}
                  className="bg-series-2 min-h-px w-full"
                  style={{
                    height: `${(100 * count) / tallest}%`,
                    background: valueStyle(style, facet, group).colour,
                  }}
                />
              ))}
            </button>
          )
        })}
      </div>
      {ticks.map((tick) => (
        <span
          key={tick}
          className="absolute top-full mt-0.5 -translate-x-1/2 tabular-nums"
          style={{ left: share(tick) }}
        >
          {formatCount(tick)}
        </span>
      ))}
      <span className="absolute top-0 right-1.5">{labelOf(style, column)}</span>
    </div>
  )
}
