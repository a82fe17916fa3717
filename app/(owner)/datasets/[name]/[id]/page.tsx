import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { SampleBar } from '@/components/dataset/sample-bar.tsx'
import { viewOf } from '@/components/registry/views.ts'
import { findSample, neighboursOf } from '@/lib/query/listing.ts'
import { nativeQuery } from '@/lib/query/native.ts'
import { parseSelection } from '@/lib/query/selection.ts'
import { type PageProps, withDataset } from '../load.tsx'

type Props = PageProps<{ id: string }>

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: decodeURIComponent((await params).id) }
}

export default async function Page(props: Props): Promise<ReactNode> {
  const id = decodeURIComponent((await props.params).id)
  return withDataset(props, async (dataset, view) => {
    const query = nativeQuery(dataset)
    const selection = parseSelection(dataset.manifest, view)
    const [sample, neighbours] = await Promise.all([
      findSample(query, id),
      neighboursOf(query, selection, id),
    ])
    if (!sample) notFound()
    const { Row } = viewOf(dataset.manifest.kind)
    return (
      <div className="flex h-full flex-col">
        <SampleBar dataset={dataset} id={id} neighbours={neighbours} />
        <div className="relative min-h-0 flex-1 overflow-y-auto">
          <Row key={id} dataset={dataset} sample={sample} />
        </div>
      </div>
    )
  })
}
