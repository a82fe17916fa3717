import type { ReactNode } from 'react'
import SamplePage from '@/app/(owner)/datasets/[name]/[id]/page.tsx'
import ListPage from '@/app/(owner)/datasets/[name]/page.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Page } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { messageOf } from '@/lib/base/errors.ts'
import { counted } from '@/lib/base/format.ts'
import { knownLanguageName } from '@/lib/base/languages.ts'
import { datasetPage } from '@/lib/dataset/links.ts'
import type { PublishedDataset } from '@/lib/registry/publish/site.ts'
import { site } from './catalogue.ts'
import type { Place } from './router.tsx'
import { resolved } from './server-components.ts'
import Link from './stand-ins/link.tsx'
import { notFound } from './stand-ins/navigation.ts'

function DatasetCard({ name, manifest, kind }: PublishedDataset): ReactNode {
  const languages = new Set(manifest.texts.flatMap(({ language }) => knownLanguageName(language) ?? []))
  return (
    <li className="bg-surface hover:border-accent relative flex min-w-0 flex-col gap-2 rounded-lg border p-4">
      <div className="flex items-start justify-between gap-3">
        <h2 className="min-w-0 font-serif text-lg font-semibold wrap-anywhere">
          <Link href={datasetPage(name)} className="after:absolute after:inset-0">
            {name}
          </Link>
        </h2>
        <Badge>{kind.label}</Badge>
      </div>
      <p className="text-muted flex-1 wrap-anywhere">{manifest.description}</p>
      <p className="empty:hidden">{[...languages].join(' · ')}</p>
      <p className="text-muted text-xs">
        {counted(manifest.rows, kind.noun)} · Licence: {manifest.license}
      </p>
    </li>
  )
}

function Home(): ReactNode {
  return (
    <Page title={site().title}>
      <ul className="grid gap-4 sm:grid-cols-2">
        {site().datasets.map((dataset) => (
          <DatasetCard key={dataset.name} {...dataset} />
        ))}
      </ul>
    </Page>
  )
}

export function Failure({ error }: { error: unknown }): ReactNode {
  return (
    <Page title="This page does not open">
      <Notice tone="bad">{messageOf(error)}</Notice>
      <Button className="self-start" onClick={() => location.reload()}>
        Reload
      </Button>
    </Page>
  )
}

export async function pageAt({ path, query }: Place): Promise<ReactNode> {
  try {
    document.title = site().title
    if (path === '/') return <Home />
    const [, name = '', id] = /^\/datasets\/([^/]+)(?:\/([^/]+))?$/.exec(path) ?? notFound()
    document.title = `${decodeURIComponent(id ?? name)} · ${site().title}`
    const searchParams = Promise.resolve(
      Object.fromEntries([...query.keys()].map((key) => [key, query.getAll(key)])),
    )
    return await resolved(
      await (id
        ? SamplePage({ params: Promise.resolve({ name, id }), searchParams })
        : ListPage({ params: Promise.resolve({ name }), searchParams })),
    )
  } catch (error) {
    return <Failure error={error} />
  }
}
