import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { SampleFrame } from '@/components/dataset/sample-frame.tsx'
import { viewOf } from '@/components/registry/views.ts'
import { idOfSegment } from '@/lib/dataset/links.ts'
import { findSample, neighboursOf } from '@/lib/query/listing.ts'
import { nativeQuery } from '@/lib/query/native.ts'
import { parseSelection } from '@/lib/query/selection.ts'
import { type PageProps, withDataset } from '../load.tsx'

type Props = PageProps<{ id: string }>

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: idOfSegment((await params).id) }
}

export default async function Page(props: Props): Promise<ReactNode> {
  const id = idOfSegment(decodeURIComponent((await props.params).id))
  return withDataset(props, async (dataset, view) => {
    const { manifest } = dataset
    const { Row, Document } = viewOf(manifest.kind)
    const documents = Document && manifest.texts.length > 0 ? manifest.roles.document : undefined
    // A document has only the texts, so a link to another column leads to the row.
    const asksForRow =
      view.get('tab') === 'row' ||
      (view.has('in') && !manifest.texts.some(({ column }) => column === view.get('in')))
    const query = nativeQuery(dataset)
    const [sample, neighbours] = await Promise.all([
      findSample(query, id),
      neighboursOf(query, parseSelection(manifest, view), id, asksForRow ? undefined : documents),
    ])
    if (!sample) notFound()
    const name = documents ? String(sample[documents] ?? '') : ''
    const document = name ? { name, isShown: !asksForRow } : undefined
    const Shown = document?.isShown ? Document! : Row
    return (
      <SampleFrame dataset={dataset} id={id} neighbours={neighbours} document={document}>
        <Shown key={id} dataset={dataset} sample={sample} />
      </SampleFrame>
    )
  })
}
