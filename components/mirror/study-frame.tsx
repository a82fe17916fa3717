'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { Page } from '@/components/ui/page.tsx'
import { describeStudy } from '@/lib/mirror/describe.ts'
import type { Study } from '@/lib/mirror/design.ts'
import { itemsPage, reportPage, studyPage } from '@/lib/mirror/pages.ts'
import { DeleteStudy } from './delete-study.tsx'

const TABS = { Steps: studyPage, Items: itemsPage, Report: reportPage }

export function StudyFrame({ study, children }: { study: Study; children: ReactNode }): ReactNode {
  const pathname = usePathname()
  return (
    <Page title={study.name} lead={describeStudy(study)}>
      <div className="-mt-3 flex items-end justify-between border-b">
        <nav aria-label="Views" className="flex gap-5">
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
        <DeleteStudy name={study.name} />
      </div>
      {children}
    </Page>
  )
}
