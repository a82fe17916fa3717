import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { CampaignForm } from '@/components/ratings/campaign-form.tsx'
import { DatasetChoice } from '@/components/ratings/dataset-choice.tsx'
import { Page } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { isInputError } from '@/lib/base/errors.ts'
import { counted, formatView } from '@/lib/base/format.ts'
import { filtersOf } from '@/lib/query/selection.ts'
import { countCandidates } from '@/lib/ratings/candidates.ts'
import { kindNamed } from '@/lib/registry/kinds.ts'
import { listReadable } from '@/lib/server/datasets.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'

export const metadata: Metadata = { title: 'New campaign' }

interface Props {
  searchParams: Promise<{ dataset?: string; view?: string }>
}

export default async function NewCampaignPage({ searchParams }: Props): Promise<ReactNode> {
  const { dataset: name, view = '' } = await searchParams
  const datasets = await listReadable(openWorkspace())
  const dataset = datasets.find((candidate) => candidate.name === name)
  if (!dataset || dataset.manifest.texts.length < 2) {
    return (
      <Page title="New campaign" lead="Choose the dataset whose translations are to be rated.">
        <DatasetChoice datasets={datasets} asked={name} />
      </Page>
    )
  }
  const { kind, hash, texts, roles, facets } = dataset.manifest
  const count = await countCandidates(dataset, view).catch((error: unknown) => {
    if (isInputError(error)) return error
    throw error
  })
  if (count instanceof Error) {
    return (
      <Page title="New campaign">
        <Notice tone="bad">{count.message}</Notice>
      </Page>
    )
  }
  const filters = filtersOf(dataset, view) ?? ''
  const lead = `A seeded sample from ${counted(count, kindNamed(kind).noun)} of ${dataset.name}${formatView(filters)}.`
  return (
    <Page title="New campaign" lead={lead}>
      <div className="bg-surface max-w-2xl rounded-lg border p-4">
        <CampaignForm
          dataset={dataset.name}
          manifest={{ kind, hash, texts, roles, facets }}
          path="/api/campaigns"
          request={{ dataset: dataset.name, view: filters }}
        />
      </div>
    </Page>
  )
}
