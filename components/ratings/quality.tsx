'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'
import { onSingleClick } from '@/components/workspace/answers/presses.ts'
import { callApi } from '@/lib/base/api.ts'
import { counted } from '@/lib/base/format.ts'
import { type Campaign, NEXT_VISITOR } from '@/lib/ratings/campaign.ts'
import { campaignApi } from '@/lib/ratings/pages.ts'
import { type AnnotatorProgress, QUALITY_HEADINGS, qualityOf } from '@/lib/ratings/progress.ts'
import { SCALES } from '@/lib/ratings/scales.ts'
import type { DashboardView } from '@/lib/ratings/views.ts'

interface QualityProps extends Pick<DashboardView, 'people'> {
  campaign: Campaign
  progress: AnnotatorProgress[]
}

/** Each annotator's pace, checks and agreement, with what the owner can do about them. */
export function Quality({ campaign, people, progress }: QualityProps): ReactNode {
  const router = useRouter()
  const { mutate, error } = useChange()
  const [giver, setGiver] = useState<QualityProps['people'][number]>()
  const [outcome, setOutcome] = useState<string>()
  const pathOf = (link: string): string => `${campaignApi(campaign.id)}/links/${link}`
  const handOver = async (form: FormData): Promise<void> => {
    const body = { to: form.get('to') || undefined }
    const { moved, kept } = await callApi<{ moved: number; kept: number }>(`${pathOf(giver!.id)}/hand-over`, {
      body,
    })
    const rest =
      kept > 0 ? ` ${giver!.name} keeps ${counted(kept, 'item')} that the others have already.` : ''
    setOutcome(
      `${counted(moved, 'item')} handed over. People see new work when they next open their link.${rest}`,
    )
    router.refresh()
  }
  const hasCodes = people.some(({ code }) => code)
  const agreement =
    SCALES[campaign.scale].level === 'nominal'
      ? 'the share of the others’ choices that are the same'
      : 'the correlation with the others’ mean'
  return (
    <Section
      title="Annotators’ quality"
      lead={`Seconds are the median. A check is passed by scoring the damaged copy worse than its original. Agreement is ${agreement}, on five or more shared items. The answers of someone who is left out stay stored.`}
    >
      <div role="group" aria-label="Each annotator" tabIndex={0} className="relative overflow-x-auto">
        <table className="figures [&_td]:whitespace-nowrap">
          <thead>
            <tr>
              {[
                'Annotator',
                ...QUALITY_HEADINGS,
                ...(hasCodes ? ['Code'] : []),
                'In the results',
                ...(campaign.perItem ? ['Unfinished'] : []),
              ].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {people.map((person, index) => {
              const { id, name, code, done, total } = person
              const { leftOut } = progress[index]!
              return (
                <tr key={id}>
                  <th scope="row">
                    <bdi>{name}</bdi>
                  </th>
                  {qualityOf(progress[index]!).map((figure, column) => (
                    <td key={column}>{figure}</td>
                  ))}
                  {hasCodes && (
                    <td>
                      <code>{code}</code>
                    </td>
                  )}
                  <td>
                    {leftOut && 'Left out '}
                    <Button
                      look="quiet"
                      aria-label={leftOut ? `Count ${name} again` : `Leave out ${name}`}
                      onClick={onSingleClick(() =>
                        mutate({ path: pathOf(id), method: 'PATCH', body: { leftOut: !leftOut } }),
                      )}
                    >
                      {leftOut ? 'Count again' : 'Leave out'}
                    </Button>
                  </td>
                  {campaign.perItem && (
                    <td>
                      {done < total ? (
                        <Button
                          look="quiet"
                          aria-label={`Hand over the work of ${name}`}
                          onClick={onSingleClick(() => setGiver(person))}
                        >
                          Hand over
                        </Button>
                      ) : (
                        '–'
                      )}
                    </td>
                  )}
                </tr>
              )
            })}
          </tbody>
        </table>
      </div>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <div role="status">{outcome && <Notice tone="good">{outcome}</Notice>}</div>
      {giver && (
        <ActionDialog
          title={`Hand over the work of ${giver.name}`}
          action="Hand over"
          look="primary"
          onConfirm={handOver}
          onClose={() => setGiver(undefined)}
        >
          <Field
            label="To"
            hint="Each row or document that is not finished moves whole. The ratings given so far stay."
          >
            <select name="to" className="control">
              <option value="">The others, evenly</option>
              {campaign.crowd && <option value={NEXT_VISITOR}>One more visitor of the open link</option>}
              {people
                .filter(({ id, revoked }, index) => id !== giver.id && !revoked && !progress[index]!.leftOut)
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </select>
          </Field>
        </ActionDialog>
      )}
    </Section>
  )
}
