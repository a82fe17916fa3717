'use client'

import Link from 'next/link'
import type { ReactNode } from 'react'
import { useSelection } from '@/components/dataset/list/use-listing.ts'
import { changedQuery } from '@/components/ui/url-state.ts'
import { datasetPage, withQuery } from '@/lib/dataset/links.ts'
import type { DatasetProps } from './kind-view.ts'

interface TabLinksProps extends DatasetProps {
  tabs: { key: string; label: string }[]
  current: string
}

/** The filters go along from tab to tab. */
export function TabLinks({ dataset, tabs, current }: TabLinksProps): ReactNode {
  const { view } = useSelection(dataset)
  return (
    <nav aria-label="Views" className="-mb-px flex flex-wrap gap-x-5">
      {tabs.map(({ key, label }, index) => (
        <Link
          key={key}
          href={withQuery(datasetPage(dataset.name), changedQuery(view, { tab: index === 0 ? '' : key }))}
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
