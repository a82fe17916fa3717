import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { DatasetPage } from '@/components/dataset/dataset-page.tsx'
import { currentReader } from '@/components/workspace/current-reader.ts'
import { type PageProps, withDataset } from './load.tsx'

export async function generateMetadata({ params }: PageProps): Promise<Metadata> {
  return { title: (await params).name }
}

export default function Page(props: PageProps): Promise<ReactNode> {
  return withDataset(props, async (dataset, query) => (
    <DatasetPage dataset={dataset} query={query} isReader={Boolean(await currentReader())} />
  ))
}
