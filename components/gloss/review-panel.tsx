import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { TaskForm } from '@/components/server/jobs/task-form.tsx'
import { Section } from '@/components/ui/page.tsx'
import { LinkList } from '@/components/workspace/answers/link-list.tsx'
import { counted, formatCount, formatPercent } from '@/lib/base/format.ts'
import { datasetApi, datasetPage } from '@/lib/dataset/links.ts'
import { type Overview, overviewOf } from '@/lib/gloss/review/overview.ts'
import { VERDICTS } from '@/lib/gloss/review/verdicts.ts'
import { sharedOrigin } from '@/lib/server/address.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { StartReview } from './start-review.tsx'

function PrecisionSection({ precision, seed }: Overview): ReactNode {
  const { sampled, judged, accepted, estimate } = precision
  return (
    <Section
      title="Bracket precision"
      lead={`From a sample of ${counted(sampled, 'bracket')}, drawn with seed ${seed}.`}
    >
      {estimate ? (
        <div data-testid="precision">
          <p className="tabular-nums">
            <span className="me-3 font-serif text-3xl font-semibold">{formatPercent(estimate.value)}</span>{' '}
            95% interval {formatPercent(estimate.low!)} to {formatPercent(estimate.high!)}
          </p>
          <p className="text-muted mt-1">
            {formatCount(accepted)} of the {formatCount(judged)} judged were accepted as built.
            {judged < sampled && ` ${formatCount(sampled - judged)} are still to be judged.`}
          </p>
        </div>
      ) : (
        <p className="text-muted">Nothing in the sample has been judged yet.</p>
      )}
    </Section>
  )
}

/** The owner's side of a review: links, precision and the export of corrections. */
export async function ReviewPanel({ dataset }: DatasetProps): Promise<ReactNode> {
  const overview = await overviewOf(openWorkspace(), dataset)
  const addPath = datasetApi(dataset.name, 'reviewers')
  const correctable =
    dataset.manifest.facets.includes('broken') || VERDICTS.some((verdict) => overview?.verdicts[verdict])
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-4 p-4">
      <Section
        title="Reviewers"
        lead="A reviewer checks that each bracket is on the right words, and corrects it. They need only their link."
      >
        {overview ? (
          <LinkList people={overview.reviewers} addPath={addPath} origin={sharedOrigin()} />
        ) : (
          <StartReview path={addPath} />
        )}
      </Section>
      {overview && <PrecisionSection {...overview} />}
      {correctable && (
        <Section
          title="Corrections"
          lead="They are exported as a new dataset, and this one stays as it is. Rows that break an invariant keep only their sound terms."
        >
          <ul className="flex flex-wrap gap-x-5 empty:hidden">
            {overview &&
              VERDICTS.map((verdict) => (
                <li key={verdict}>
                  <a className="link" href={`${datasetPage(dataset.name)}?verdict=${verdict}`}>
                    {formatCount(overview.verdicts[verdict])} {verdict}
                  </a>
                </li>
              ))}
          </ul>
          <TaskForm
            command="gloss correct"
            fixed={{ folder: `datasets/${dataset.name}` }}
            preset={{ name: `${dataset.name}-corrected` }}
            submitLabel="Export corrections"
          />
        </Section>
      )}
    </div>
  )
}
