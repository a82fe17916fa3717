'use client'

import { usePathname, useRouter, useSearchParams } from 'next/navigation'
import { type ReactNode, useOptimistic, useTransition } from 'react'
import { Field } from '@/components/ui/field.tsx'
import { changedQuery } from '@/components/ui/url-state.ts'
import { withQuery } from '@/lib/dataset/links.ts'

export interface ItemFilter {
  key: string
  label: string
  /** The first is the default, with an empty value. */
  choices: [value: string, label: string][]
}

export function ItemFilters({ filters }: { filters: ItemFilter[] }): ReactNode {
  const [router, pathname] = [useRouter(), usePathname()]
  const [query, showQuery] = useOptimistic<URLSearchParams>(useSearchParams())
  const [pending, startTransition] = useTransition()
  const choose = (key: string, value: string): void =>
    startTransition(() => {
      const changed = changedQuery(query, { [key]: value, page: '' })
      showQuery(changed)
      router.push(withQuery(pathname, changed), { scroll: false })
    })
  return (
    <div
      role="search"
      aria-busy={pending}
      className="grid grid-cols-2 gap-3 aria-busy:cursor-progress md:auto-cols-fr md:grid-flow-col md:grid-cols-none"
    >
      {filters.map(({ key, label, choices }) => (
        <Field key={key} label={label}>
          <select
            className="control"
            value={query.get(key) ?? ''}
            onChange={({ target }) => choose(key, target.value)}
          >
            {choices.map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        </Field>
      ))}
    </div>
  )
}
