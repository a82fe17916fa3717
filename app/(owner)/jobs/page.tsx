import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { JobList } from '@/components/server/jobs/job-list.tsx'
import { TaskCards } from '@/components/server/jobs/task-cards.tsx'
import { Page, Section } from '@/components/ui/page.tsx'

export const metadata: Metadata = { title: 'Build' }

export default function JobsPage(): ReactNode {
  return (
    <Page title="Build" lead="Make a dataset from files that you upload, or from a folder on the server.">
      <TaskCards />
      <Section title="Jobs" lead="They take turns, and go on if you close this page.">
        <JobList />
      </Section>
    </Page>
  )
}
