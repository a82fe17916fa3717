'use client'

import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useDraft } from '@/components/ui/use-draft.ts'
import { callApi } from '@/lib/base/api.ts'
import type { Manifest } from '@/lib/dataset/manifest.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import type { Forecast } from '@/lib/ratings/create.ts'
import { defaultColumns, defaultStrata, hasLines } from '@/lib/ratings/dataset-defaults.ts'
import { describeForecast } from '@/lib/ratings/forecast.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { SCALE_NAMES, type ScaleName, SCALES } from '@/lib/ratings/scales.ts'
import { ColumnChoice } from './form/column-choice.tsx'
import { type Draft, firstDraft, numberInput, settingsOf } from './form/draft.ts'
import { CrowdFields, DesignFields, QuestionFields, WordingFields } from './form/sections.tsx'

const PAUSE_MS = 300

interface CampaignFormProps {
  dataset: string
  manifest: Pick<Manifest, 'kind' | 'hash' | 'texts' | 'roles' | 'facets'>
  /** The route that makes the campaign, and what it is sent beside the settings. */
  path: string
  request: object
  /** For systems that are chosen already, in place of the dataset's columns: how many, and how many rows were picked. */
  compared?: { systems: number; rows?: number }
}

/** What the server would make of a request, asked at each pause in typing. */
function useForecast(path: string, body: object): { forecast?: Forecast; problem?: string } {
  const json = JSON.stringify(body)
  const [settled, settle] = useState(json)
  useEffect(() => {
    const timer = setTimeout(settle, PAUSE_MS, json)
    return () => clearTimeout(timer)
  }, [json])
  const { data, error } = useQuery({
    queryKey: ['forecast', path, settled],
    queryFn: ({ signal }) => callApi<Forecast>(`${path}/forecast`, { body: JSON.parse(settled), signal }),
    placeholderData: keepPreviousData,
    retry: false,
  })
  return error ? { problem: error.message } : { forecast: data }
}

export function CampaignForm({ dataset, manifest, path, request, compared }: CampaignFormProps): ReactNode {
  const router = useRouter()
  const first = firstDraft()
  const [draft, setDraft, clearDraft] = useDraft<Draft>(
    `campaign-form:${dataset}:${manifest.hash}:${JSON.stringify(compared)}`,
    compared
      ? { ...first, size: `${compared.rows ?? first.size}` }
      : { ...first, columns: defaultColumns(manifest), stratify: defaultStrata(manifest) },
  )
  const editing = {
    draft,
    change: (changed: Partial<Draft>) => setDraft((earlier) => ({ ...earlier, ...changed })),
  }
  const { columns, stratify } = draft
  const canCompare = (compared?.systems ?? columns!.translations.length) > 1
  const settings = settingsOf(draft, canCompare)
  const bodyWith = (chosen: object): object =>
    compared ? { ...request, settings: chosen } : { ...request, ...columns, stratify, ...chosen }
  // The wording changes nobody's load, so typing it asks nothing.
  const { forecast, problem } = useForecast(
    path,
    bodyWith({ ...settings, title: undefined, instructions: undefined }),
  )
  const create = useMutation({
    mutationFn: () => callApi<Campaign>(path, { body: bodyWith(settings) }),
    onSuccess: ({ id }) => router.push(campaignPage(id)),
  })
  const { isSuccess } = create
  // The form goes on showing what was made until the campaign's page takes its place.
  useEffect(() => (isSuccess ? clearDraft : undefined), [isSuccess, clearDraft])
  const busy = create.isPending || isSuccess

  return (
    <form
      autoComplete="off"
      className="flex flex-col gap-4"
      // A browser says nothing of a field that it cannot show.
      onInvalidCapture={({ target }) => (target as Element).closest('details')?.setAttribute('open', '')}
      onChange={() => create.isError && create.reset()}
      onSubmit={(event) => {
        event.preventDefault()
        create.mutate()
      }}
    >
      {columns && (
        <ColumnChoice
          manifest={manifest}
          chosen={columns}
          onChange={(chosen) => editing.change({ columns: chosen })}
        />
      )}
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        <div className="col-span-2">
          <Field label="Scale">
            <select
              className="control"
              value={draft.scale}
              onChange={({ target }) => editing.change({ scale: target.value as ScaleName })}
            >
              {SCALE_NAMES.map((name) => (
                <option key={name} value={name}>
                  {SCALES[name].label}
                </option>
              ))}
            </select>
          </Field>
        </div>
        <Field label={draft.documents ? 'Documents' : 'Sample size'}>
          <input {...numberInput(editing, 'size')} />
        </Field>
        <Field label="Annotators">
          <input {...numberInput(editing, 'annotators')} />
        </Field>
      </div>
      <QuestionFields {...editing} />
      <div className="flex flex-col gap-2">
        <DesignFields
          {...editing}
          hasDocuments={Boolean(manifest.roles.document) || hasLines(manifest)}
          canCompare={canCompare}
        />
        <CrowdFields {...editing} />
        <WordingFields {...editing} name={dataset} facets={compared ? undefined : manifest.facets} />
      </div>
      {create.error && <Notice tone="bad">{create.error.message}</Notice>}
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" look="primary" disabled={busy}>
          {busy ? 'Drawing the sample…' : 'Create campaign'}
        </Button>
        <p role="status" className="text-muted">
          {forecast && describeForecast(forecast)}
        </p>
      </div>
      {/* These come late, so they stand below the button, which must not move under a press. */}
      {!create.error && (problem || Boolean(forecast?.notes.length)) && (
        <Notice tone="warn">{problem ?? forecast!.notes.join('\n')}</Notice>
      )}
    </form>
  )
}
