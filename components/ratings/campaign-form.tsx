'use client'

import { useMutation } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { type ComponentProps, type ReactNode, useEffect } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useDraft } from '@/components/ui/use-draft.ts'
import { callApi } from '@/lib/base/api.ts'
import { counted, headingOf } from '@/lib/base/format.ts'
import type { Manifest } from '@/lib/dataset/manifest.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import {
  defaultColumns,
  defaultStrata,
  NO_STRATA,
  type RatedColumns,
} from '@/lib/ratings/dataset-defaults.ts'
import { campaignSettings, type DatasetCampaignOptions } from '@/lib/ratings/options.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { SCALE_NAMES, type ScaleName, SCALES } from '@/lib/ratings/scales.ts'
import { ColumnChoice } from './column-choice.tsx'

interface CampaignFormProps {
  dataset: string
  view: string
  manifest: Pick<Manifest, 'kind' | 'hash' | 'texts' | 'roles' | 'facets'>
  candidates: number
}

type NumberField = 'size' | 'annotators' | 'seed' | 'checks'

/** What the form shows. Numbers are kept as typed, since a field may be empty on the way to another. */
interface Draft extends RatedColumns, Record<NumberField, string> {
  scale: ScaleName
  stratify: string
  title: string
  /** Until they are edited, they follow the scale. */
  instructions?: string
}

function firstDraft(manifest: CampaignFormProps['manifest']): Draft {
  const { scale, size, annotators, seed, checks } = campaignSettings.parse({})
  const numbers = { size: `${size}`, annotators: `${annotators}`, seed: `${seed}`, checks: `${checks}` }
  return { ...defaultColumns(manifest), ...numbers, scale, stratify: defaultStrata(manifest), title: '' }
}

export function CampaignForm({ dataset, view, manifest, candidates }: CampaignFormProps): ReactNode {
  const router = useRouter()
  const [draft, setDraft, clearDraft] = useDraft(`campaign:${dataset}:${manifest.hash}`, firstDraft(manifest))
  const change = (changed: Partial<Draft>): void => setDraft((earlier) => ({ ...earlier, ...changed }))
  const numberInput = (key: NumberField): ComponentProps<'input'> => {
    const { minValue, maxValue } = campaignSettings.shape[key].unwrap()
    return {
      type: 'number',
      className: 'control',
      required: true,
      min: minValue ?? undefined,
      max: maxValue ?? undefined,
      value: draft[key],
      onChange: ({ target }) => change({ [key]: target.value }),
    }
  }
  const [size, annotators, seed, checks] = [+draft.size, +draft.annotators, +draft.seed, +draft.checks]
  const create = useMutation({
    mutationFn: (body: DatasetCampaignOptions) => callApi<Campaign>('/api/campaigns', { body }),
    onSuccess: ({ id }) => router.push(campaignPage(id)),
  })
  const { isSuccess } = create
  // The form goes on showing what was made until the campaign's page takes its place.
  useEffect(() => (isSuccess ? clearDraft : undefined), [isSuccess, clearDraft])
  const items = Math.min(size, candidates) * draft.translations.length + checks
  const busy = create.isPending || isSuccess

  return (
    <form
      autoComplete="off"
      className="bg-surface flex max-w-2xl flex-col gap-4 rounded-lg border p-4"
      // A browser says nothing of a field that it cannot show.
      onInvalidCapture={({ target }) => (target as Element).closest('details')?.setAttribute('open', '')}
      onSubmit={(event) => {
        event.preventDefault()
        create.mutate({ ...draft, size, annotators, seed, checks, dataset, view })
      }}
    >
      <ColumnChoice manifest={manifest} chosen={draft} onChange={change} />
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        <div className="col-span-2">
          <Field label="Scale">
            <select
              className="control"
              value={draft.scale}
              onChange={({ target }) => change({ scale: target.value as ScaleName })}
            >
              {SCALE_NAMES.map((name) => (
                <option key={name} value={name}>
                  {SCALES[name].label}
                </option>
              ))}
            </select>
          </Field>
        </div>
        <Field label="Sample size">
          <input {...numberInput('size')} />
        </Field>
        <Field label="Annotators">
          <input {...numberInput('annotators')} />
        </Field>
      </div>
      {size > candidates && (
        <Notice tone="warn">
          {candidates === 0
            ? 'This view has no rows.'
            : `This view has only ${counted(candidates, 'row')}, so all are taken.`}
        </Notice>
      )}
      <details>
        <summary className="text-muted w-fit">Title, instructions, strata, seed and attention checks</summary>
        <div className="mt-3 flex flex-col gap-4">
          <Field label="Title" hint="Annotators see it.">
            <input
              className="control"
              placeholder={dataset}
              maxLength={200}
              value={draft.title}
              onChange={({ target }) => change({ title: target.value })}
            />
          </Field>
          <Field
            label="Instructions"
            hint="Write them in any language. The scale’s anchors are shown as well."
          >
            <textarea
              dir="auto"
              rows={4}
              className="control"
              value={draft.instructions ?? SCALES[draft.scale].instructions}
              onChange={({ target }) => change({ instructions: target.value })}
            />
          </Field>
          <div className="grid gap-4 sm:grid-cols-3">
            <Field label="Stratify by" hint="Each value gets its share.">
              <select
                className="control"
                value={draft.stratify}
                onChange={({ target }) => change({ stratify: target.value })}
              >
                {[NO_STRATA, ...manifest.facets].map((column) => (
                  <option key={column} value={column}>
                    {headingOf(column)}
                  </option>
                ))}
              </select>
            </Field>
            <Field label="Seed" hint="The same seed, the same rows.">
              <input {...numberInput('seed')} />
            </Field>
            <Field label="Attention checks" hint="Damaged copies, never in results.">
              <input {...numberInput('checks')} />
            </Field>
          </div>
        </div>
      </details>
      {create.error && <Notice tone="bad">{create.error.message}</Notice>}
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" look="primary" disabled={busy || candidates === 0}>
          {busy ? 'Drawing the sample…' : 'Create campaign'}
        </Button>
        <p className="text-muted">Each annotator gets a link to {counted(items, 'item')}.</p>
      </div>
    </form>
  )
}
