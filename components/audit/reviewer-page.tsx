import type { ReactNode } from 'react'
import { Providers } from '@/components/ui/providers.tsx'
import { Empty } from '@/components/ui/status.tsx'
import type { Decision } from '@/lib/audit/decisions.ts'
import { findAudit } from '@/lib/audit/results.ts'
import { auditedTexts } from '@/lib/audit/scope.ts'
import { messageOf } from '@/lib/base/errors.ts'
import { scopeOfLink } from '@/lib/registry/audit-links.ts'
import { readHistory } from '@/lib/workspace/answers/store.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { Workbench } from './workbench.tsx'

export async function AuditReviewerPage({ link }: { link: string }): Promise<ReactNode> {
  const scope = await scopeOfLink(openWorkspace(), link).catch(messageOf)
  if (typeof scope === 'string') return <Empty title="There is nothing to review">{scope}</Empty>
  const audit = findAudit(scope)
  if (!audit)
    return <Empty title="There is nothing to review yet">Ask the owner to run the audit again.</Empty>
  return (
    <main className="mx-auto flex max-w-6xl flex-col gap-4 p-3 sm:p-4">
      <h1 className="font-serif text-xl font-semibold wrap-anywhere">{scope.dataset.manifest.title}</h1>
      <Providers>
        <Workbench
          api={`/api/review/${link}/audit`}
          link={link}
          audit={audit}
          texts={auditedTexts(scope.dataset)}
          snapshot={readHistory<Decision>(scope.workspace, link)}
        />
      </Providers>
    </main>
  )
}
