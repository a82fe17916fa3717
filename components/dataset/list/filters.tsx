import { type ReactNode, useState } from 'react'
import { Checkbox } from '@/components/ui/field.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { formatCount } from '@/lib/base/format.ts'
import type { Facet } from '@/lib/query/listing.ts'
import { formatRange, parameterOf, type Range, type Selection } from '@/lib/query/selection.ts'
import { labelOf, type ListStyle, valueStyle, valueStyles } from './list-style.ts'

const FOLDED_VALUES = 8

function Group({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="text-muted mb-1.5 text-xs font-semibold tracking-wide uppercase">{label}</legend>
      {children}
    </fieldset>
  )
}

/** In the kind's order where it has one; numbers by size; anything else stays commonest first. */
function inShownOrder({ column, values }: Facet, style: ListStyle): Facet['values'] {
  const known = valueStyles(style, column).map(({ value }) => value)
  const rank = (value: string): number => (known.includes(value) ? known.indexOf(value) : known.length)
  const numeric = values.every(({ value }) => Number.isFinite(+value))
  return values.toSorted((one, other) =>
    numeric ? +one.value - +other.value : rank(one.value) - rank(other.value),
  )
}

function FacetFilter({
  facet,
  chosen,
  style,
}: {
  facet: Facet
  chosen: string[]
  style: ListStyle
}): ReactNode {
  const [unfolded, setUnfolded] = useState(false)
  const values = inShownOrder(facet, style)
  const shown = values.filter(
    ({ value }, index) => unfolded || index < FOLDED_VALUES || chosen.includes(value),
  )
  const toggle = (value: string): void => {
    const parameter = parameterOf(facet.column)
    // `chosen` may not yet know of a click just before this one.
    const now = new URLSearchParams(location.search).getAll(parameter)
    changeUrl({ [parameter]: now.includes(value) ? now.filter((other) => other !== value) : [...now, value] })
  }
  return (
    <Group label={labelOf(style, facet.column)}>
      {shown.map(({ value, count }) => {
        const { label, note } = valueStyle(style, facet.column, value)
        const line = (
          <span className="flex justify-between gap-2">
            <bdi className="min-w-0 wrap-anywhere">{label}</bdi>{' '}
            <span className="text-muted tabular-nums">{formatCount(count)}</span>
          </span>
        )
        return (
          <Checkbox
            key={value}
            label={line}
            hint={note}
            checked={chosen.includes(value)}
            onChange={() => toggle(value)}
          />
        )
      })}
      {(unfolded || shown.length < values.length) && (
        <button type="button" className="link min-h-6 text-xs" onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Show fewer' : `Show all ${values.length}`}
        </button>
      )}
    </Group>
  )
}

function RangeFilter({ column, label, range }: { column: string; label: string; range: Range }): ReactNode {
  const end = (key: keyof Range, name: string): ReactNode => {
    const apply = ({ valueAsNumber }: HTMLInputElement): void => {
      const value = Number.isNaN(valueAsNumber) ? undefined : valueAsNumber
      if (value !== range[key]) changeUrl({ [parameterOf(column)]: formatRange({ ...range, [key]: value }) })
    }
    return (
      <input
        key={`${key} ${range[key]}`}
        type="number"
        step="any"
        aria-label={`${label} ${name}`}
        placeholder={name}
        defaultValue={range[key]}
        onBlur={({ currentTarget }) => apply(currentTarget)}
        onKeyDown={({ key: pressed, currentTarget }) => pressed === 'Enter' && apply(currentTarget)}
        className="control w-full min-w-0"
      />
    )
  }
  return (
    <Group label={label}>
      <div className="flex items-center gap-2">
        {end('min', 'from')}–{end('max', 'to')}
      </div>
    </Group>
  )
}

interface FiltersProps {
  facets: Facet[]
  measures: string[]
  selection: Selection
  style: ListStyle
}

export function Filters({ facets, measures, selection, style }: FiltersProps): ReactNode {
  const useful = facets.filter(({ values }) => values.some(({ value }) => value !== ''))
  return (
    <div className="flex flex-col gap-4">
      {useful.map((facet) => (
        <FacetFilter
          key={facet.column}
          facet={facet}
          chosen={selection.values.get(facet.column) ?? []}
          style={style}
        />
      ))}
      {measures.map((column) => (
        <RangeFilter
          key={column}
          column={column}
          label={labelOf(style, column)}
          range={selection.ranges.get(column) ?? {}}
        />
      ))}
    </div>
  )
}
