import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Empty, Notice } from '@/components/ui/status.tsx'
import { FLAG_NAMES } from '@/lib/evaluation/flags.ts'
import type { EvaluationReport } from '@/lib/evaluation/report-types.ts'
import { FlaggedOutputs } from './flagged-outputs.tsx'
import { Overview } from './overview.tsx'
import { PairView } from './pair-view.tsx'
import { type Choice, type Offer, PARAMETERS } from './use-choice.ts'

export interface ResultProps extends DatasetProps {
  offer: Offer
  choice: Choice
  report: EvaluationReport
}

/** The ranking, unless the address asks for a pair of systems or for one system's flagged outputs. */
export function Results(props: ResultProps): ReactNode {
  const parameters = useSearchParams()
  const { notes, signature, metric, metrics, systems } = props.report
  const compared = (name: string): boolean => systems.some(({ system }) => system === name)
  const [first, second] = new Set(parameters.getAll(PARAMETERS.pair).filter(compared))
  const [flagged] = parameters.getAll(PARAMETERS.flagged).filter(compared)
  const flag = FLAG_NAMES.find((name) => name === parameters.get(PARAMETERS.flag))
  if (first && second) return <PairView {...props} pair={[first, second]} />
  if (flagged && flag) return <FlaggedOutputs {...props} system={flagged} flag={flag} />
  const signatures = [
    signature,
    ...metrics.flatMap((other) => (other.key === metric ? [] : (other.signature ?? []))),
  ]
  return (
    <>
      {notes.length > 0 && (
        <Notice tone={systems.some(({ missing }) => missing) ? 'warn' : 'neutral'}>{notes.join('\n')}</Notice>
      )}
      {systems[0]!.rows === 0 ? (
        <Empty title="There are no rows to compare">
          Change what is counted above, or compare fewer systems.
        </Empty>
      ) : (
        <Overview {...props} />
      )}
      <p className="text-muted font-mono text-xs wrap-anywhere whitespace-pre-wrap">
        {signatures.join('\n')}
      </p>
    </>
  )
}
