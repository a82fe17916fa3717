import type { Metadata } from 'next'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Page } from '@/components/ui/page.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { datasetPage } from '@/lib/dataset/links.ts'
import { listReadable } from '@/lib/server/datasets.ts'
import { sharedWith } from '@/lib/workspace/readers.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'Shared with you' }

export default async function ReaderHome({
  params,
}: {
  params: Promise<{ link: string }>
}): Promise<ReactNode> {
  const workspace = openWorkspace()
  const names = sharedWith(workspace, (await params).link)
  const datasets = (await listReadable(workspace)).filter(({ name }) => names.includes(name))
  return (
    <main>
      <Page title="Shared with you">
        {datasets.length === 0 && (
          <Empty title="This link has no datasets">Ask whoever sent it to add one.</Empty>
        )}
        <ul className="divide-y">
          {datasets.map(({ name, manifest }) => (
            <li key={name} className="py-3">
              <Link
                href={datasetPage(name)}
                prefetch={false}
                className="link font-serif text-base font-semibold wrap-anywhere"
              >
                {name}
              </Link>
              <p className="text-muted">{manifest.description}</p>
            </li>
          ))}
        </ul>
      </Page>
    </main>
  )
}
