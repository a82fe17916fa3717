'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { messageOf } from '@/lib/base/errors.ts'
import { counted } from '@/lib/base/format.ts'
import type { Invitation } from '@/lib/ratings/crowd.ts'

let unstored: string | undefined

/** This browser's secret, by which a second visit finds the link of the first. */
function visitorOf(link: string): string {
  unstored ??= crypto.getRandomValues(new BigUint64Array(3)).join('-')
  try {
    const key = `hexapla-visitor:${link}`
    if (!localStorage.getItem(key)) localStorage.setItem(key, unstored)
    return localStorage.getItem(key)!
  } catch {
    return unstored
  }
}

/** The open link's page. Only a press takes a place, so that a chat's preview of the link takes none. */
export function InvitationPage({
  invitation: { link, title, instructions, work, shut },
}: {
  invitation: Invitation
}): ReactNode {
  const [problem, setProblem] = useState<string>()
  const start = (): unknown =>
    callApi<{ path: string }>(`/api/join/${link}`, { body: { visitor: visitorOf(link) } }).then(
      ({ path }) => window.location.assign(path),
      (error: unknown) => setProblem(messageOf(error)),
    )
  return (
    <main className="mx-auto flex max-w-xl flex-col items-start gap-4 px-4 py-10 sm:py-20">
      <h1 dir="auto" className="font-serif text-2xl font-semibold wrap-anywhere">
        {title}
      </h1>
      {work ? (
        <>
          <p dir="auto" className="text-base wrap-anywhere whitespace-pre-wrap">
            {instructions}
          </p>
          <p className="text-muted">
            You get {counted(work.items, 'item')}, about {counted(work.minutes, 'minute')}. You need no
            account, and can stop and come back. The time that you spend on each item is recorded.
          </p>
        </>
      ) : (
        <p className="text-base">{shut} If you have started in this browser, you can go on.</p>
      )}
      <Button once look={work && 'primary'} className="min-h-11 px-6" onClick={start}>
        {work ? 'Start' : 'Go on'}
      </Button>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </main>
  )
}
