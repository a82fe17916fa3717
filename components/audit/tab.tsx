import Link from 'next/link'
import type { ReactNode } from 'react'
import type { DatasetProps, DatasetTab } from '@/components/dataset/kind-view.ts'
import { buttonClass } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { LinkList } from '@/components/workspace/answers/link-list.tsx'
import { type Decision, internalLink, reviewersOf } from '@/lib/audit/decisions.ts'
import { AUDIT_TAB } from '@/lib/audit/pages.ts'
import { findAudit } from '@/lib/audit/results.ts'
import { auditedTexts } from '@/lib/audit/scope.ts'
import { datasetApi } from '@/lib/dataset/links.ts'
import { auditScope } from '@/lib/registry/audit.ts'
import { sharedOrigin } from '@/lib/server/address.ts'
import { formPage } from '@/lib/server/jobs/job.ts'
import { readAnswers, readHistory } from '@/lib/workspace/answers/store.ts'
import { showLink } from '@/lib/workspace/links.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { RunButton } from './run-button.tsx'
import { Workbench } from './workbench.tsx'

function Panel({ dataset }: DatasetProps): ReactNode {
  const { name, manifest } = dataset
  if (manifest.texts.length === 0)
    return (
      <Empty title="There is no text to audit">
        Import the table again, and say which columns hold text.
      </Empty>
    )
  const scope = auditScope(openWorkspace(), dataset)
  const [audit, folder] = [findAudit(scope), `datasets/${name}`]
  if (!audit) {
    return (
      <Empty title="Find the rows that should not be trusted">
        <p>
          An audit looks for misaligned, repeated, leaked and damaged text. It learns from this dataset alone,
          and changes nothing.
        </p>
        <div className="mt-4 flex flex-col items-center gap-3">
          <RunButton folder={folder} />
          <Link className="link" href={formPage('audit', { folder })}>
            Also compare it with a test set
          </Link>
        </div>
      </Empty>
    )
  }
  const owner = internalLink(scope, 'owner').id
  const people = reviewersOf(scope).map((link) => {
    const done = readAnswers(scope.workspace, link.id).answers.length
    return { ...showLink(link), done, total: Math.max(done, audit.flagged) }
  })
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 p-4">
      <Workbench
        key={audit.file}
        api={datasetApi(name, 'audit')}
        link={owner}
        audit={audit}
        texts={auditedTexts(dataset)}
        snapshot={readHistory<Decision>(scope.workspace, owner)}
        dataset={dataset}
      >
        <Link className={buttonClass()} href={formPage('audit', { folder })}>
          Audit again
        </Link>
        <Link className={buttonClass('primary')} href={formPage('clean', { folder })}>
          Write a clean copy
        </Link>
      </Workbench>
      <Section
        title="Reviewers"
        lead="A link lets someone read, keep, drop and edit these rows. Your own decision stands over theirs."
      >
        <LinkList people={people} addPath={datasetApi(name, 'audit/reviewers')} origin={sharedOrigin()} />
      </Section>
    </div>
  )
}

export const auditTab: DatasetTab = { key: AUDIT_TAB, label: 'Audit', Panel }
