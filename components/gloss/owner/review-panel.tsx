import Link from 'next/link'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { TaskForm } from '@/components/server/jobs/task-form.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { LinkList } from '@/components/workspace/answers/link-list.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { counted, formatCount } from '@/lib/base/format.ts'
import { datasetApi, datasetPage } from '@/lib/dataset/links.ts'
import { targetLanguage } from '@/lib/gloss/chunk.ts'
import { type Overview, overviewOf } from '@/lib/gloss/review/overview.ts'
import { relatedReviews } from '@/lib/gloss/review/owner.ts'
import { OUTCOMES } from '@/lib/gloss/review/verdicts.ts'
import { sharedOrigin } from '@/lib/server/address.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { reviewPage } from '../links.ts'
import { Disputes } from './disputes.tsx'
import { PrecisionSection } from './precision.tsx'
import { StartReview } from './start-review.tsx'
import { VerdictDownloads } from './stranded.tsx'

function CorrectionsSection({ dataset, overview }: DatasetProps & { overview?: Overview }): ReactNode {
  const outcomes = OUTCOMES.filter((outcome) => overview?.verdicts[outcome])
  if (outcomes.length === 0 && !dataset.manifest.facets.includes('broken')) return null
  return (
    <Section
      title="Corrections"
      lead="Terms, the glossary and the training files have them already. An export makes a new dataset of them, in which rows that break an invariant keep only their sound terms."
    >
      <ul className="flex flex-wrap gap-x-5 empty:hidden">
        {outcomes.map((outcome) => (
          <li key={outcome}>
            <a className="link" href={`${datasetPage(dataset.name)}?verdict=${outcome}`}>
              {formatCount(overview!.verdicts[outcome])} {outcome}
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
  )
}

/** The owner's side of a review: links, precision, disputes and exports. */
export async function ReviewPanel({ dataset }: DatasetProps): Promise<ReactNode> {
  const workspace = openWorkspace()
  const overview = await overviewOf(workspace, dataset)
  const path = datasetApi(dataset.name, 'reviewers')
  const { manifest } = dataset
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-4 p-4">
      {overview && overview.stranded > 0 && (
        <Notice tone="warn">
          Given on text or brackets that a rebuild changed, and so not counted:{' '}
          {counted(overview.stranded, 'verdict')}.{' '}
          <Link className="underline" href={reviewPage(overview.id)}>
            List them
          </Link>
        </Notice>
      )}
      <Section
        title="Reviewers"
        lead="A reviewer checks that each bracket is on the right words, and corrects it. They need only their link."
        actions={
          overview && (
            <a className={buttonClass()} href={`${reviewPage(overview.id)}/preview`} target="_blank">
              Preview
            </a>
          )
        }
      >
        {overview ? (
          <LinkList people={overview.reviewers} addPath={path} origin={sharedOrigin()} />
        ) : (
          <StartReview path={path} related={await relatedReviews(workspace, dataset)} />
        )}
      </Section>
      {overview && <PrecisionSection overview={overview} path={path} />}
      {overview && overview.disputes.length > 0 && (
        <Disputes
          disputes={overview.disputes}
          path={path}
          hash={manifest.hash}
          language={targetLanguage(manifest)}
        />
      )}
      <CorrectionsSection dataset={dataset} overview={overview} />
      {overview && <VerdictDownloads review={overview.id} />}
    </div>
  )
}
