import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { buttonClass } from '@/components/ui/button.tsx'
import { Checkbox } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { counted, formatCount } from '@/lib/base/format.ts'
import { isComparable, type ListedSystem } from '@/lib/evaluation/direction.ts'
import { evaluationApi, strandedApi } from '@/lib/evaluation/pages.ts'
import type { MetricReport } from '@/lib/evaluation/report-types.ts'
import { RemoveButton } from './remove-button.tsx'
import { type Choice, PARAMETERS } from './use-choice.ts'

/** A longer list is folded away, so that the tab opens on the ranking. */
const MAX_UNFOLDED = 4

const ROW = 'flex min-h-9 items-center gap-1 border-b py-0.5'

interface SystemListProps extends DatasetProps {
  choice: Choice
  metrics?: readonly MetricReport[]
}

/** The systems of one language: which to compare, and what is attached, to download or remove. */
export function SystemList({
  dataset,
  choice: { target, offered, systems },
  metrics = [],
}: SystemListProps): ReactNode {
  const toggle = (toggled: ListedSystem): void => {
    const hidden = offered.filter((system) => systems.includes(system) === (system === toggled))
    changeUrl({ [PARAMETERS.hidden]: hidden.map(({ name }) => name) })
  }
  const controlsOf = ({ id, name }: { id: string; name: string }): ReactNode => (
    <>
      <a
        href={evaluationApi(dataset.name, `systems/${id}`)}
        aria-label={`Download ${name}`}
        title="Download the outputs with their scores"
        className={buttonClass('quiet')}
      >
        <Download aria-hidden />
      </a>
      <RemoveButton name={name} address={evaluationApi(dataset.name, `systems/${id}`)}>
        Its outputs and scores are deleted from this dataset. Copies of the dataset keep theirs, and campaigns
        and their ratings stay.
      </RemoveButton>
    </>
  )
  const isLong = offered.length > MAX_UNFOLDED
  const list = (
    <ul
      aria-label="Systems"
      className={isLong ? 'mt-2 grid gap-x-6 sm:grid-cols-2 lg:grid-cols-3' : 'border-t'}
    >
      {offered.map((system) => (
        <li key={system.name} className={ROW}>
          <div className="min-w-0 flex-1 pt-1">
            <Checkbox
              label={<bdi className="wrap-anywhere">{system.name}</bdi>}
              checked={systems.includes(system)}
              disabled={!isComparable(system) || (systems.length === 1 && systems.includes(system))}
              onChange={() => toggle(system)}
            />
          </div>
          {!isLong && (
            <bdi className="text-muted me-2 max-w-1/3 truncate text-xs max-sm:hidden">{system.origin}</bdi>
          )}
          {'id' in system && controlsOf(system)}
        </li>
      ))}
      {metrics
        .filter(({ isOutside }) => isOutside)
        .map(({ key }) => (
          <li key={key} className={ROW}>
            <span className="min-w-0 flex-1 wrap-anywhere">
              <span className="text-muted">Outside scores:</span> <bdi>{key}</bdi>
            </span>
            <RemoveButton
              name={key}
              address={`${evaluationApi(dataset.name, 'scores')}?${new URLSearchParams({ target: target.column, metric: key })}`}
            >
              These scores are deleted, for every system. The outputs stay.
            </RemoveButton>
          </li>
        ))}
    </ul>
  )
  return (
    <>
      {isLong ? (
        <details>
          <summary className="w-fit">
            Comparing {systems.length < offered.length && `${formatCount(systems.length)} of `}
            {counted(offered.length, 'system')}
          </summary>
          {list}
        </details>
      ) : (
        list
      )}
      {offered.map(
        (system) =>
          'id' in system &&
          system.stranded > 0 && (
            <Notice key={system.id} tone="warn">
              <bdi>{system.name}</bdi> has {counted(system.stranded, 'output')} for text that the dataset no
              longer has, and {formatCount(system.outputs)} that still count.{' '}
              <a href={strandedApi(system.id)} className="underline">
                Download the stranded outputs
              </a>
            </Notice>
          ),
      )}
    </>
  )
}
