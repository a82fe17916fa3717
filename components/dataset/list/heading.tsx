import { clsx } from 'clsx'
import { ArrowDown, ArrowUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { changeUrl } from '@/components/ui/url-state.ts'
import type { Selection } from '@/lib/query/selection.ts'
import type { SampleColumn } from './sample-columns.tsx'

interface HeadingProps {
  column: SampleColumn
  sort: Selection['sort']
  children: ReactNode
}

export function Heading({
  column: { id, numeric, sortable, isText },
  sort,
  children,
}: HeadingProps): ReactNode {
  const order = sort?.column !== id ? undefined : sort.descending ? 'descending' : 'ascending'
  const Arrow = order === 'descending' ? ArrowDown : ArrowUp
  const nextSort = order === undefined ? id : order === 'ascending' ? `-${id}` : ''
  return (
    <div
      role="columnheader"
      aria-sort={order}
      className={clsx('flex min-w-0 px-2', numeric && 'justify-end', isText && 'max-md:sr-only')}
    >
      {sortable ? (
        <button
          type="button"
          onClick={() => changeUrl({ sort: nextSort })}
          className="hover:text-ink flex min-h-6 items-center gap-1 truncate"
        >
          {children}
          {order && <Arrow aria-hidden className="size-3 shrink-0" />}
        </button>
      ) : (
        <span className="truncate">{children}</span>
      )}
    </div>
  )
}
