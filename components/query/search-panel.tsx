import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { messageOf } from '@/lib/base/errors.ts'
import { nativeSource } from '@/lib/query/native.ts'
import { searchColumns } from '@/lib/query/search-columns.ts'
import { kindNamed } from '@/lib/registry/kinds.ts'
import { SearchForm } from './search-form.tsx'

export async function SearchPanel({ dataset }: DatasetProps): Promise<ReactNode> {
  const columns = await searchColumns(nativeSource(dataset)).catch(messageOf)
  if (typeof columns === 'string') return <ReadFailure dataset={dataset} error={{ message: columns }} />
  return <SearchForm dataset={dataset} columns={columns} noun={kindNamed(dataset.manifest.kind).noun} />
}
