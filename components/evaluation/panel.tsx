'use client'

import { useMutation } from '@tanstack/react-query'
import { EyeOff, Plus, X } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Button } from '@/components/ui/button.tsx'
import { Checkbox } from '@/components/ui/field.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { callApi } from '@/lib/base/api.ts'
import { formatView } from '@/lib/base/format.ts'
import { languageName } from '@/lib/base/languages.ts'
import { isGloss } from '@/lib/evaluation/direction.ts'
import { evaluationApi } from '@/lib/evaluation/pages.ts'
import type { AttachedSystem } from '@/lib/evaluation/store.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { AddSystem } from './add-system.tsx'
import { Results } from './results.tsx'
import { SystemList } from './system-list.tsx'
import { type Choice, useChoice } from './use-choice.ts'

function Scope({ dataset, choice }: DatasetProps & { choice: Choice }): ReactNode {
  const { target, targets, request } = choice
  const filters = [...new URLSearchParams(request.view).keys()]
  return (
    <div className="flex flex-wrap items-center gap-x-5 gap-y-2 empty:hidden">
      {targets.length > 1 && (
        <select
          aria-label="Language"
          className="control"
          value={target.column}
          onChange={(event) => changeUrl({ target: event.target.value, hide: '' })}
        >
          {targets.map(({ column, language }) => (
            <option key={column} value={column}>
              {languageName(language)}
            </option>
          ))}
        </select>
      )}
      {!isGloss(dataset) && (
        <Checkbox
          label="Count chains outside their tier’s range"
          checked={request.outOfRange}
          onChange={() => changeUrl({ range: request.outOfRange ? '' : 'any' })}
        />
      )}
      {request.view && (
        <p className="flex flex-wrap items-center gap-2">
          Filtered{formatView(request.view)}.
          <Button look="quiet" onClick={() => changeUrl(Object.fromEntries(filters.map((key) => [key, ''])))}>
            <X aria-hidden /> Clear filters
          </Button>
        </p>
      )}
    </div>
  )
}

export function EvaluationPanel({
  dataset,
  attached,
}: DatasetProps & { attached: AttachedSystem[] }): ReactNode {
  const router = useRouter()
  const choice = useChoice(dataset, attached)
  const [adding, setAdding] = useState(false)
  const campaign = useMutation({
    mutationFn: () => callApi<Campaign>(evaluationApi(dataset.name, 'campaign'), { body: choice?.request }),
    onSuccess: ({ id }) => router.push(campaignPage(id)),
  })
  const actions = (
    <>
      <Button aria-expanded={adding} onClick={() => setAdding(!adding)}>
        <Plus aria-hidden /> Add a system
      </Button>
      <Button
        look="primary"
        disabled={campaign.isPending || campaign.isSuccess}
        onClick={() => campaign.mutate()}
      >
        <EyeOff aria-hidden /> Rate them blind
      </Button>
    </>
  )
  return (
    <div className="mx-auto flex max-w-5xl flex-col gap-4 p-4">
      {choice && (
        <Section title={`Translations into ${languageName(choice.target.language)}`} actions={actions}>
          {campaign.error && <Notice tone="bad">{campaign.error.message}</Notice>}
          <SystemList dataset={dataset} choice={choice} />
          <Scope dataset={dataset} choice={choice} />
        </Section>
      )}
      {(adding || !choice) && (
        <AddSystem dataset={dataset} choice={choice} onAdded={() => setAdding(false)} />
      )}
      {choice && <Results dataset={dataset} choice={choice} />}
    </div>
  )
}
