import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { OptionsForm } from '@/components/server/jobs/task-form.tsx'
import { ImportPreview } from '@/components/tables/import-preview.tsx'
import { Page } from '@/components/ui/page.tsx'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { offeredTask } from '@/lib/server/jobs/offered.ts'

interface Props {
  params: Promise<{ command: string[] }>
  /** Options to fill in, or `job`, to take those of an earlier job. */
  searchParams: Promise<Record<string, string | string[]>>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: offeredTask((await params).command.join(' '))?.title }
}

export default async function NewJobPage({ params, searchParams }: Props): Promise<ReactNode> {
  const task = offeredTask((await params).command.join(' ')) ?? notFound()
  const { job, ...given } = await searchParams
  const earlier = typeof job === 'string' ? jobQueue().find(job) : undefined
  return (
    <Page title={task.title} lead={`${task.description}.`}>
      <div className="bg-surface rounded-lg border p-4">
        <OptionsForm
          task={task}
          preset={{ ...earlier?.options, ...given }}
          {...(task.command === 'import' && { Preview: ImportPreview, previewed: ['role', 'language'] })}
        />
      </div>
    </Page>
  )
}
