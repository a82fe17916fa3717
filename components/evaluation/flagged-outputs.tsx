import type { ReactNode } from 'react'
import { Section } from '@/components/ui/page.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { counted, formatCount } from '@/lib/base/format.ts'
import type { Example } from '@/lib/evaluation/examples.ts'
import { FLAGS, isPairable } from '@/lib/evaluation/flags.ts'
import type { Flag } from '@/lib/workspace/evaluation-hooks.ts'
import { BackToRanking, useSize } from './detail.tsx'
import { ExampleList } from './example-list.tsx'
import { RateButton } from './rate-button.tsx'
import type { ResultProps } from './results.tsx'
import { useAnswer } from './use-answer.ts'

/** One system's outputs that have one flag. */
export function FlaggedOutputs({
  system,
  flag,
  ...props
}: ResultProps & { system: string; flag: Flag }): ReactNode {
  const { dataset, choice, report } = props
  const [size, moreOf] = useSize()
  const { data: examples, error } = useAnswer<Example[]>(dataset, choice, 'flagged', {
    of: system,
    flag,
    size,
  })
  const { rows, [flag]: total = 0 } = report.systems.find((own) => own.system === system)!
  const ids = examples?.filter(({ outputs }) => isPairable(outputs[0]!.flags)).map(({ id }) => id) ?? []
  return (
    <>
      <BackToRanking />
      <Section
        title={
          <>
            <bdi>{system}</bdi> · {FLAGS[flag]}
          </>
        }
        lead={`${formatCount(total)} of ${counted(rows, report.noun)}.`}
        actions={
          ids.length > 0 && (
            <RateButton
              dataset={dataset}
              request={{ ...choice.request, system: [system], metric: undefined, ids }}
            >
              Rate these
            </RateButton>
          )
        }
      >
        {error ? (
          <Notice tone="bad">{error.message}</Notice>
        ) : examples ? (
          <ExampleList {...props} examples={examples} />
        ) : (
          <Loading>Reading the outputs…</Loading>
        )}
        {moreOf(total)}
      </Section>
    </>
  )
}
