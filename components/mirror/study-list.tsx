import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { describeStudy } from '@/lib/mirror/describe.ts'
import type { Study } from '@/lib/mirror/design.ts'
import { studyPage } from '@/lib/mirror/pages.ts'

export function StudyList({ studies }: { studies: Study[] }): ReactNode {
  if (studies.length === 0) {
    return <Empty title="No studies yet">Choose New study, and bring a file of multiple-choice items.</Empty>
  }
  return (
    <ul className="flex flex-col gap-3">
      {studies.map((study) => (
        <li key={study.name} className="bg-surface hover:border-accent relative rounded-lg border p-4">
          <h2 className="font-serif text-base font-semibold wrap-anywhere">
            <Link href={studyPage(study.name)} prefetch={false} className="after:absolute after:inset-0">
              {study.name}
            </Link>{' '}
            {study.revisions.length === 0 && <Badge>Draft</Badge>}
          </h2>
          <p className="text-muted mt-1 text-xs">{describeStudy(study)}</p>
        </li>
      ))}
    </ul>
  )
}
