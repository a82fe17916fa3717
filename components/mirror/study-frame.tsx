'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { Page } from '@/components/ui/page.tsx'
import { describeStudy } from '@/lib/mirror/describe.ts'
import type { Study } from '@/lib/mirror/design.ts'
import { itemsPage, reportPage, studyPage } from '@/lib/mirror/pages.ts'

const TABS = { Steps: studyPage, Items: itemsPage, Report: reportPage }

export function StudyFrame({ study, children }: { study: Study; children: ReactNode }): ReactNode {
  const pathname = usePathname()
  return (
    <Page title={study.name} lead={describeStudy(study)}>
      <nav aria-label="Views" className="-mt-3 flex gap-5 border-b">
        {Object.entries(TABS).map(([label, pageOf]) => (
          <Link
            key={label}
            href={pageOf(study.name)}
            prefetch={false}
            aria-current={pageOf(study.name) === pathname ? 'page' : undefined}
            className="tab -mb-px"
          >
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  )
}
