import { Check } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Section } from '@/components/ui/page.tsx'
import type { Study } from '@/lib/mirror/design.ts'
import type { StudyStatus } from '@/lib/mirror/status.ts'
import { isActive, type Job } from '@/lib/server/jobs/job.ts'
import { StepActions } from './step-actions.tsx'
import { STEPS } from './step-contents.tsx'

interface StepsProps {
  study: Study
  status: StudyStatus
  /** The study's jobs, the latest first. */
  jobs: Job[]
}

export function Steps({ study, status, jobs }: StepsProps): ReactNode {
  const steps = STEPS.map((stepOf) => stepOf(study, status))
  const next = steps.find(({ done, waitsFor, optional }) => !done && !waitsFor && !optional)
  return steps.map((step, index) => {
    const { title, lead, done, waitsFor, body, actions = [], links = [] } = step
    const last = jobs.find((job) => actions.some(({ command }) => command === job.command))
    const badge = done ? (
      <Badge tone="good">
        <Check aria-hidden className="size-3" /> Done
      </Badge>
    ) : (
      step === next && <Badge tone="accent">Next</Badge>
    )
    return (
      <Section
        key={title}
        title={
          <>
            {index + 1}. {title} {badge}
          </>
        }
        lead={lead}
      >
        {waitsFor ? (
          <p className="text-muted italic">Waiting for {waitsFor}.</p>
        ) : (
          <>
            {body}
            <StepActions
              study={study.name}
              actions={actions.map((action, order) => ({ ...action, primary: step === next && order === 0 }))}
              unfinished={last && (isActive(last) || (last.state !== 'done' && !done)) ? last : undefined}
            >
              {links.map(({ label, href, download }) => {
                const Anchor = download ? 'a' : Link
                return (
                  <Anchor key={label} href={href} className="link flex min-h-8 items-center not-first:ms-2">
                    {label}
                  </Anchor>
                )
              })}
            </StepActions>
          </>
        )}
      </Section>
    )
  })
}
