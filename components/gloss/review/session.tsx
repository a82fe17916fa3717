'use client'

import { type ReactNode, useEffect, useState } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Menu } from '@/components/ui/menu.tsx'
import { Empty, Notice } from '@/components/ui/status.tsx'
import { SaveProblem, SaveStatus } from '@/components/workspace/answers/save-status.tsx'
import { type Answers, useOutbox, usePreview } from '@/components/workspace/answers/use-outbox.ts'
import { callApi } from '@/lib/base/api.ts'
import { counted } from '@/lib/base/format.ts'
import type { Order } from '@/lib/gloss/review/queues.ts'
import type { Assignment, Work } from '@/lib/gloss/review/reviewer.ts'
import type { Ruling } from '@/lib/gloss/review/verdicts.ts'
import { Queue } from './queue.tsx'

const CHECK_MS = 10_000

const ORDER_LABELS: Record<Order, string> = {
  sample: 'Sample',
  confidence: 'Least confident',
  unbracketed: 'Without brackets',
}

const GUIDE = (
  <p>
    <b className="font-medium">Accept</b> a term if the lit words translate it, no more and no fewer.{' '}
    <b className="font-medium">Move</b> it if other words do, and <b className="font-medium">reject</b> it if
    none do. To judge another term on the line, tap it, or press the up or down arrow.
  </p>
)

/** The hash of the build that the link shows now, or null if there is none. */
function useCurrentHash(path: string, loaded: string | null): string | null {
  const [hash, setHash] = useState(loaded)
  useEffect(() => {
    const check = async (): Promise<void> => {
      // The outbox tells of a lost connection.
      const current =
        !document.hidden && (await callApi<{ hash: string | null }>(path).catch(() => undefined))
      if (current) setHash(current.hash)
    }
    const timer = setInterval(check, CHECK_MS)
    window.addEventListener('focus', check)
    return () => {
      clearInterval(timer)
      window.removeEventListener('focus', check)
    }
  }, [path])
  return hash
}

interface FrameProps {
  order: Order
  work?: Work
  answers: Answers<Ruling>
  status: ReactNode
  /** Who is reviewing. */
  about: ReactNode
  children?: ReactNode
}

function Frame({ order, work, answers, status, about, children }: FrameProps): ReactNode {
  return (
    <div className="flex h-dvh min-h-[30rem] flex-col">
      <header className="bg-surface border-b">
        <div className="mx-auto max-w-5xl px-3 pt-1.5 sm:px-4">
          <div className="flex items-center gap-2">
            <h1 dir="auto" className="me-auto min-w-0 truncate font-serif font-semibold">
              {work?.title ?? 'Review terms'}
            </h1>
            {status}
            <Menu label="Help">
              <div className="flex max-w-72 flex-col gap-2 p-2">
                {GUIDE}
                <p className="text-muted">{about}</p>
              </div>
            </Menu>
          </div>
          <nav aria-label="Terms to review" className="-mb-px flex gap-5">
            {Object.entries(ORDER_LABELS).map(([value, label]) => (
              <a
                key={value}
                href={`?order=${value}`}
                aria-current={value === order ? 'page' : undefined}
                className="text-muted aria-[current]:border-accent aria-[current]:text-ink border-b-2 border-transparent py-1.5 font-medium"
              >
                {label}
              </a>
            ))}
          </nav>
        </div>
      </header>
      <main
        aria-busy={!answers.ready}
        className="mx-auto flex min-h-0 w-full max-w-5xl flex-1 flex-col gap-2 px-3 pt-2 sm:gap-3 sm:px-4 sm:pt-4"
      >
        {children}
        {work ? (
          <Queue work={work} order={order} answers={answers} />
        ) : (
          <Empty title="This dataset is no longer here">
            It has been deleted or replaced. Its owner still has your answers; ask them for a new link.
          </Empty>
        )}
        {work && <div className="text-muted max-sm:hidden [@media(max-height:36rem)]:hidden">{GUIDE}</div>}
      </main>
    </div>
  )
}

/** A reviewer's whole page. */
export function ReviewSession({
  assignment: { link, name, order, snapshot, work },
}: {
  assignment: Assignment
}): ReactNode {
  const path = `/api/review/${link}`
  const answers = useOutbox<Ruling>(path, snapshot)
  const hash = useCurrentHash(path, work?.hash ?? null)
  return (
    <Frame
      order={order}
      work={hash ? work : undefined}
      answers={answers}
      status={<SaveStatus state={answers} />}
      about={
        <>
          You are <bdi>{name}</bdi>. The link that you were sent resumes on any device.
        </>
      }
    >
      <SaveProblem state={answers} />
      {hash && hash !== work?.hash ? (
        <Notice tone="warn">
          The dataset has been rebuilt. Your verdicts count where its text and brackets are the same.{' '}
          <a className="underline" href={`?order=${order}`}>
            Go on with the new one
          </a>
        </Notice>
      ) : (
        work &&
        work.stranded > 0 && (
          <Notice>
            No longer counted, since a rebuild changed their terms: {counted(work.stranded, 'verdict')} of
            yours.
          </Notice>
        )
      )}
    </Frame>
  )
}

/** What a reviewer sees, for the owner. */
export function ReviewPreview({ order, work }: { order: Order; work?: Work }): ReactNode {
  const answers = usePreview<Ruling>()
  const status = <Badge tone="warn">Preview: nothing is stored</Badge>
  return (
    <Frame
      order={order}
      work={work}
      answers={answers}
      status={status}
      about="This is what a reviewer sees."
    />
  )
}
