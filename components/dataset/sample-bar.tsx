'use client'

import { ChevronLeft, ChevronRight } from 'lucide-react'
import Link from 'next/link'
import { useRouter, useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { useSelection } from '@/components/dataset/list/use-listing.ts'
import { Button, Key } from '@/components/ui/button.tsx'
import { changedQuery } from '@/components/ui/url-state.ts'
import { useKeys } from '@/components/ui/use-keys.ts'
import { formatCount } from '@/lib/base/format.ts'
import { datasetPage, samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { Neighbours } from '@/lib/query/listing.ts'
import type { DatasetProps } from './kind-view.ts'

interface SampleBarProps extends DatasetProps {
  id: string
  neighbours?: Neighbours
}

/** Says where a row is in the current filter, and steps through that filter. */
export function SampleBar({ dataset, id, neighbours }: SampleBarProps): ReactNode {
  const router = useRouter()
  const parameters = useSearchParams()
  const { view } = useSelection(dataset)
  const stepTo = (other?: string | null): (() => void) | undefined =>
    other
      ? () => router.push(withQuery(samplePage(dataset.name, other), changedQuery(parameters, { line: '' })))
      : undefined
  const [previous, next] = [stepTo(neighbours?.previous), stepTo(neighbours?.next)]
  useKeys({ p: previous, k: previous, n: next, j: next })
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1 border-b px-4 py-2">
      <Link href={withQuery(datasetPage(dataset.name), view)} prefetch={false} className="link wrap-anywhere">
        {dataset.name}
      </Link>
      <span className="text-muted">/</span>
      <h1 className="font-serif text-base font-semibold wrap-anywhere">{id}</h1>
      <nav aria-label="Rows of the current filter" className="ms-auto flex items-center gap-2">
        <span className="text-muted tabular-nums">
          {neighbours
            ? `${formatCount(neighbours.position)} of ${formatCount(neighbours.total)}`
            : 'Outside the current filter'}
        </span>
        <Button disabled={!previous} onClick={previous} aria-keyshortcuts="p">
          <ChevronLeft aria-hidden />
          Previous <Key>P</Key>
        </Button>
        <Button disabled={!next} onClick={next} aria-keyshortcuts="n">
          Next <Key>N</Key>
          <ChevronRight aria-hidden />
        </Button>
      </nav>
    </div>
  )
}
