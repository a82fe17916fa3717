'use client'

import { Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { knownLanguageName } from '@/lib/base/languages.ts'
import type { EvaluationReport } from '@/lib/evaluation/report-types.ts'
import { AddSystem } from './add-system.tsx'
import { RateButton } from './rate-button.tsx'
import { Results } from './results.tsx'
import { Settings } from './settings.tsx'
import { SystemList } from './system-list.tsx'
import { useAnswer } from './use-answer.ts'
import { type Choice, type Offer, useChoice } from './use-choice.ts'

interface PanelProps extends DatasetProps {
  offer: Offer
}

function Comparison({ dataset, offer, choice }: PanelProps & { choice: Choice }): ReactNode {
  const [adding, setAdding] = useState(false)
  const { data: report, error, isPlaceholderData } = useAnswer<EvaluationReport>(dataset, choice, 'report')
  const language = knownLanguageName(choice.target.language)
  return (
    <>
      <Section
        title={language ? `Translations into ${language}` : 'Translations'}
        actions={
          <>
            <Button aria-expanded={adding} onClick={() => setAdding(!adding)}>
              <Plus aria-hidden /> Add a system
            </Button>
            <RateButton dataset={dataset} request={choice.request} look="primary">
              Rate them blind
            </RateButton>
          </>
        }
      >
        <SystemList dataset={dataset} choice={choice} metrics={report?.metrics} />
        <Settings dataset={dataset} offer={offer} choice={choice} metrics={report?.metrics} />
      </Section>
      {adding && (
        <AddSystem dataset={dataset} offer={offer} choice={choice} onAdded={() => setAdding(false)} />
      )}
      {error ? (
        <Notice tone="bad">{error.message}</Notice>
      ) : report ? (
        <div aria-busy={isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-60">
          <Results dataset={dataset} offer={offer} choice={choice} report={report} />
        </div>
      ) : (
        <Loading>Comparing the systems…</Loading>
      )}
    </>
  )
}

export function EvaluationPanel({ dataset, offer }: PanelProps): ReactNode {
  const choice = useChoice(dataset, offer)
  return (
    <div className="mx-auto flex max-w-5xl flex-col gap-4 p-4">
      {choice ? (
        <Comparison dataset={dataset} offer={offer} choice={choice} />
      ) : (
        <AddSystem dataset={dataset} offer={offer} />
      )}
    </div>
  )
}
