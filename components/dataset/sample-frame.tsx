'use client'

import { clsx } from 'clsx'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import Link from 'next/link'
import { useRouter, useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { useSelection } from '@/components/dataset/list/use-listing.ts'
import { Button, buttonClass, Key } from '@/components/ui/button.tsx'
import { changedQuery } from '@/components/ui/url-state.ts'
import { useKeys } from '@/components/ui/use-keys.ts'
import { OwnerOnly } from '@/components/workspace/reader-context.tsx'
import { ShareButton } from '@/components/workspace/reader-links.tsx'
import { formatCount } from '@/lib/base/format.ts'
import { datasetPage, samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { Neighbours } from '@/lib/query/listing.ts'
import type { DatasetProps } from './kind-view.ts'
import { NextRow } from './use-row.ts'

interface SampleFrameProps extends DatasetProps {
  id: string
  neighbours?: Neighbours
  /** The row's document, and whether that is what is shown and stepped through. */
  document?: { name: string; isShown: boolean }
  children: ReactNode
}

interface StepProps {
  href?: string
  shortcut: string
  prefetch: boolean
  children: ReactNode
}

function Step({ href, shortcut, prefetch, children }: StepProps): ReactNode {
  const shared = { 'aria-keyshortcuts': shortcut, children }
  const compact = 'max-md:px-1.5! max-md:[&>span]:sr-only'
  if (!href) return <Button disabled className={compact} {...shared} />
  return <Link href={href} prefetch={prefetch} className={clsx(buttonClass(), compact)} {...shared} />
}

/** A row under a bar that says where it is in the current filter, and steps through that filter. */
export function SampleFrame({ dataset, id, neighbours, document, children }: SampleFrameProps): ReactNode {
  const router = useRouter()
  const parameters = useSearchParams()
  const { view } = useSelection(dataset)
  const pageOf = (row: string, tab = parameters.get('tab') ?? ''): string =>
    withQuery(samplePage(dataset.name, row), changedQuery(parameters, { line: '', in: '', tab }))
  const [previous, next] = [neighbours?.previous, neighbours?.next].map((row) => row && pageOf(row.id))
  const [back, on] = [previous, next].map((href) => (href ? () => router.push(href) : undefined))
  const title = document?.isShown ? document.name : id
  useKeys({ p: back, k: back, n: on, j: on })
  return (
    <div className="flex h-full flex-col">
      <div className="flex items-center gap-2 border-b px-4 py-1 md:py-2">
        <Link
          href={withQuery(datasetPage(dataset.name), view)}
          prefetch={false}
          className="link max-w-1/4 shrink-0 truncate py-1"
        >
          {dataset.name}
        </Link>
        <span className="text-muted">/</span>
        {document?.isShown === false && (
          <>
            <Link href={pageOf(id, '')} prefetch={false} className="link max-w-1/4 shrink-0 truncate py-1">
              {document.name}
            </Link>
            <span className="text-muted">/</span>
          </>
        )}
        <h1 title={title} className="min-w-0 truncate font-serif font-semibold md:text-base">
          {title}
        </h1>
        <OwnerOnly>
          <ShareButton dataset={dataset.name} />
        </OwnerOnly>
        <nav
          aria-label="Rows of the current filter"
          className="ms-auto flex shrink-0 items-center gap-1 md:gap-2"
        >
          <span className="text-muted tabular-nums max-md:text-xs">
            {neighbours && document?.isShown && <span className="max-md:sr-only">Document </span>}
            {neighbours
              ? `${formatCount(neighbours.position)} of ${formatCount(neighbours.total)}`
              : 'Outside the current filter'}
          </span>
          <Step href={previous} shortcut="p" prefetch={false}>
            <ChevronLeft aria-hidden />
            <span>
              Previous <Key>P</Key>
            </span>
          </Step>
          {/* The address holds what is being sought, so each keystroke would fetch the page again. */}
          <Step href={next} shortcut="n" prefetch={!parameters.has('find')}>
            <span>
              Next <Key>N</Key>
            </span>
            <ChevronRight aria-hidden />
          </Step>
        </nav>
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <NextRow value={neighbours?.next}>{children}</NextRow>
      </div>
    </div>
  )
}
