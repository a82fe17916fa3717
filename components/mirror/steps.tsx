import { Check } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Section } from '@/components/ui/page.tsx'
import type { Study } from '@/lib/mirror/design.ts'
import type { StepsView } from '@/lib/mirror/views.ts'
import { isActive, type Job } from '@/lib/server/jobs/job.ts'
import { StepActions } from './step-actions.tsx'
import { STEPS } from './step-contents.tsx'

interface StepsProps {
  study: Study
  view: StepsView
  /** The study's jobs, the latest first. */
  jobs: Job[]
}

export function Steps({ study, view, jobs }: StepsProps): ReactNode {
  const steps = STEPS.map((stepOf) => stepOf(study, view))
  const next = steps.find(({ done, waitsFor, optional }) => !done && !waitsFor && !optional)
  return steps.map((step, index) => {
    const { title, lead, done, waitsFor, body, actions = [], links = [], keepsResult } = step
    const last = jobs.find((job) =>
      actions.some(
        ({ command, form }) => command === job.command && job.options.missing === form?.fixed?.missing,
      ),
    )
    const badge = done ? (
      <Badge tone="good">
        <Check aria-hidden className="size-3" /> {done === true ? 'Done' : done}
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
              step={title}
              actions={actions.map((action, order) => ({ ...action, primary: step === next && order === 0 }))}
              unfinished={
                last && (isActive(last) || (!done && (last.state !== 'done' || keepsResult)))
                  ? last
                  : undefined
              }
            >
              {links.map(({ label, href, download }) => {
                const Anchor = download ? 'a' : Link
                return (
                  <Anchor
                    key={label}
                    href={href}
                    className="link flex min-h-8 items-center sm:not-first:ms-2"
                  >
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
