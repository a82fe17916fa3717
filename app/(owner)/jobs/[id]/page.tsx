import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { JobOptions } from '@/components/server/jobs/job-options.tsx'
import { JobProgress } from '@/components/server/jobs/job-progress.tsx'
import { Page, Section } from '@/components/ui/page.tsx'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { subjectOf } from '@/lib/server/jobs/job.ts'

export const metadata: Metadata = { title: 'Job' }

export default async function JobPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const job = jobQueue().find((await params).id) ?? notFound()
  return (
    <Page title={job.title} lead={subjectOf(job)}>
      <Section title="Progress">
        <JobProgress id={job.id} initial={job} />
      </Section>
      <Section title="Options">
        <JobOptions job={job} />
      </Section>
    </Page>
  )
}
