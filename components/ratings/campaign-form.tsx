'use client'

import { useMutation } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { counted, headingOf } from '@/lib/base/format.ts'
import type { Manifest } from '@/lib/dataset/manifest.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import { defaultColumns, defaultStrata, NO_STRATA } from '@/lib/ratings/dataset-defaults.ts'
import { campaignSettings, type DatasetCampaignOptions } from '@/lib/ratings/options.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { SCALE_NAMES, type ScaleName, SCALES } from '@/lib/ratings/scales.ts'
import { ColumnChoice } from './column-choice.tsx'

const DEFAULTS = campaignSettings.parse({})

interface CampaignFormProps {
  dataset: string
  view: string
  manifest: Pick<Manifest, 'kind' | 'texts' | 'roles' | 'facets'>
  candidates: number
}

export function CampaignForm({ dataset, view, manifest, candidates }: CampaignFormProps): ReactNode {
  const router = useRouter()
  const [columns, setColumns] = useState(() => defaultColumns(manifest))
  const [settings, setSettings] = useState({ ...DEFAULTS, stratify: defaultStrata(manifest) })
  const change = (changed: Partial<typeof settings>): void => setSettings({ ...settings, ...changed })
  const numberInput = (key: 'size' | 'annotators' | 'seed' | 'checks', min = 0): ComponentProps<'input'> => ({
    type: 'number',
    className: 'control',
    required: true,
    min,
    defaultValue: DEFAULTS[key],
    onChange: ({ target }) => change({ [key]: target.valueAsNumber || 0 }),
  })
  const create = useMutation({
    mutationFn: (body: DatasetCampaignOptions) => callApi<Campaign>('/api/campaigns', { body }),
    onSuccess: ({ id }) => router.push(campaignPage(id)),
  })
  const { source, translations } = columns
  const items = Math.min(settings.size, candidates) * translations.length + settings.checks
  const busy = create.isPending || create.isSuccess

  return (
    <form
      className="bg-surface flex max-w-2xl flex-col gap-4 rounded-lg border p-4"
      onSubmit={(event) => {
        event.preventDefault()
        create.mutate({ ...settings, dataset, view, source, translations })
      }}
    >
      <ColumnChoice manifest={manifest} chosen={columns} onChange={setColumns} />
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        <div className="col-span-2">
          <Field label="Scale">
            <select
              className="control"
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
          <input {...numberInput('size', 1)} />
        </Field>
        <Field label="Annotators">
          <input {...numberInput('annotators')} />
        </Field>
      </div>
      {settings.size > candidates && (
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
              value={settings.instructions ?? SCALES[settings.scale].instructions}
              onChange={({ target }) => change({ instructions: target.value })}
            />
          </Field>
          <div className="grid gap-4 sm:grid-cols-3">
            <Field label="Stratify by" hint="Each value gets its share.">
              <select
                className="control"
                value={settings.stratify}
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
        <Button type="submit" look="primary" disabled={busy || items === 0}>
          {busy ? 'Drawing the sample…' : 'Create campaign'}
        </Button>
        <p className="text-muted">Each annotator gets a link to {counted(items, 'item')}.</p>
      </div>
    </form>
  )
}
