'use client'

import Link from 'next/link'
import { useSearchParams } from 'next/navigation'
import { type ReactNode, useEffect } from 'react'
import { useSelection } from '@/components/dataset/list/use-listing.ts'
import { changedQuery } from '@/components/ui/url-state.ts'
import { datasetPage, withQuery } from '@/lib/dataset/links.ts'
import { parameterOf } from '@/lib/query/selection.ts'
import type { DatasetProps } from './kind-view.ts'

interface TabLinksProps extends DatasetProps {
  tabs: { key: string; label: string }[]
  current: string
}

/** What each tab's address held, other than the filters, when it was last open. */
const leftAt = new Map<string, string>()

/** The filters go along from tab to tab, and each tab opens as it was left. */
export function TabLinks({ dataset, tabs, current }: TabLinksProps): ReactNode {
  const { hash, facets, measures } = dataset.manifest
  const { view } = useSelection(dataset)
  const passing = [...[...facets, ...measures].map(parameterOf), 'sort', 'tab', 'page', 'show']
  const own = String(changedQuery(useSearchParams(), Object.fromEntries(passing.map((name) => [name, '']))))
  useEffect(() => void leftAt.set(`${hash} ${current}`, own), [hash, current, own])
  const queryOf = (key: string): string =>
    `${view}&${key === current ? own : (leftAt.get(`${hash} ${key}`) ?? '')}`
  return (
    <nav aria-label="Views" className="-mb-px flex flex-wrap gap-x-5">
      {tabs.map(({ key, label }, index) => (
        <Link
          key={key}
          href={withQuery(
            datasetPage(dataset.name),
            changedQuery(queryOf(key), { tab: index === 0 ? '' : key }),
          )}
          prefetch={false}
          aria-current={key === current ? 'page' : undefined}
          className="tab"
        >
          {label}
        </Link>
      ))}
    </nav>
  )
}
