'use client'

import type { ReactNode } from 'react'
import { Empty } from '@/components/ui/status.tsx'
import { SaveProblem, SaveStatus } from '@/components/workspace/answers/save-status.tsx'
import { useOutbox } from '@/components/workspace/answers/use-outbox.ts'
import type { Order } from '@/lib/gloss/review/queues.ts'
import type { Assignment } from '@/lib/gloss/review/reviewer.ts'
import type { Ruling } from '@/lib/gloss/review/verdicts.ts'
import { Queue } from './queue.tsx'

const ORDER_LABELS: Record<Order, string> = {
  sample: 'Sample',
  confidence: 'Least confident',
  unbracketed: 'Without brackets',
}

/** A reviewer's whole page. */
export function ReviewSession({
  assignment: { link, name, order, snapshot, work },
}: {
  assignment: Assignment
}): ReactNode {
  const answers = useOutbox<Ruling>(`/api/review/${link}`, snapshot)
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="bg-surface border-b">
        <div className="mx-auto max-w-5xl px-3 pt-2 sm:px-4">
          <div className="flex items-center justify-between gap-3">
            <h1 dir="auto" className="min-w-0 truncate font-serif font-semibold">
              {work?.title ?? 'Review terms'}
            </h1>
            <SaveStatus state={answers} />
          </div>
          <nav aria-label="Terms to review" className="-mb-px flex gap-5">
            {Object.entries(ORDER_LABELS).map(([value, label]) => (
              <a
                key={value}
                href={`?order=${value}`}
                aria-current={value === order ? 'page' : undefined}
                className="text-muted aria-[current]:border-accent aria-[current]:text-ink border-b-2 border-transparent py-2 font-medium"
              >
                {label}
              </a>
            ))}
          </nav>
        </div>
      </header>
      <main
        aria-busy={!answers.ready}
        className="mx-auto flex w-full max-w-5xl flex-col gap-2 p-3 sm:gap-3 sm:p-4"
      >
        <SaveProblem state={answers} />
        {work ? (
          <Queue work={work} order={order} answers={answers} />
        ) : (
          <Empty title="This dataset is no longer here">
            It has been deleted or rebuilt. Your answers are kept; ask its owner for a new link.
          </Empty>
        )}
      </main>
      <footer className="text-muted mx-auto w-full max-w-5xl p-3 sm:p-4">
        <p>
          <b className="font-medium">Accept</b> a term if the lit words translate it, no more and no fewer.{' '}
          <b className="font-medium">Move</b> it if other words do, and <b className="font-medium">reject</b>{' '}
          it if none do. To judge another term on the line, tap it or reach it with Tab.
        </p>
        <p className="mt-2">
          You are <bdi>{name}</bdi>. The link that you were sent resumes on any device.
        </p>
      </footer>
    </div>
  )
}
