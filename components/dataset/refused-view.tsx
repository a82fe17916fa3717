import Link from 'next/link'
import type { ReactNode } from 'react'
import { Page } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { messageOf } from '@/lib/base/errors.ts'
import { datasetPage } from '@/lib/dataset/links.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'

/** The page to show in place of a view that `parse` refuses. Undefined if it is understood. */
export function refusalOf({ name }: Dataset, parse: () => unknown): ReactNode {
  let problem: string
  try {
    return void parse()
  } catch (error) {
    problem = messageOf(error)
  }
  return (
    <Page title="This address is not understood">
      <Notice tone="bad">{problem}</Notice>
      <Link href={datasetPage(name)} prefetch={false} className="link self-start">
        Open {name} without filters
      </Link>
    </Page>
  )
}
