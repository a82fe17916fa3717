'use client'

import { useRouter } from 'next/navigation'
import { type ComponentProps, type ReactNode, useEffect, useTransition } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { type Change, useChange } from '@/components/ui/use-change.ts'
import { onSingleClick } from '@/components/workspace/answers/presses.ts'
import { callApi } from '@/lib/base/api.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import type { CampaignChange } from '@/lib/ratings/options.ts'
import { campaignApi } from '@/lib/ratings/pages.ts'

const POLL_MS = 5000

const changeTo = (id: string, body: object): Change => ({ path: campaignApi(id), method: 'PATCH', body })

/**
 * Refreshes the page when answers have come. Asking first spares the server, and survives its being down. It waits for
 * each refresh, since a large campaign's report takes longer than the pause.
 */
export function LiveUpdates({ id, cursor }: { id: string; cursor: number }): null {
  const router = useRouter()
  const [isRefreshing, startRefreshing] = useTransition()
  useEffect(() => {
    if (isRefreshing) return
    const timer = setInterval(async () => {
      if (document.hidden) return
      const news = await callApi<{ cursor: number }>(`${campaignApi(id)}/news`).catch(() => undefined)
      if (news && news.cursor !== cursor) startRefreshing(() => router.refresh())
    }, POLL_MS)
    return () => clearInterval(timer)
  }, [id, cursor, router, isRefreshing])
  return null
}

interface ChangeButtonProps extends Pick<
  ComponentProps<typeof Button>,
  'look' | 'children' | 'aria-label' | 'disabled'
> {
  id: string
  change: CampaignChange
}

export function ChangeButton({ id, change, disabled, ...props }: ChangeButtonProps): ReactNode {
  const { mutate, isPending, error } = useChange()
  return (
    <>
      <Button
        {...props}
        disabled={disabled || isPending}
        onClick={onSingleClick(() => mutate(changeTo(id, change)))}
      />
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  )
}

/** Reopening has a button elsewhere, so that no second press can undo the first. */
export function CloseButton({ id, closed }: { id: string; closed: boolean }): ReactNode {
  return (
    <ChangeButton id={id} change={{ closed: true }} disabled={closed}>
      Close campaign
    </ChangeButton>
  )
}

export function ClosedNotice({
  id,
  since,
  archived,
}: {
  id: string
  since: string
  archived?: boolean
}): ReactNode {
  return (
    <div className="bg-wash flex flex-wrap items-center gap-x-4 gap-y-2 rounded-md px-3 py-2">
      <p className="text-muted">
        Closed on {since}
        {archived && ', and archived'}. No answers are taken.
      </p>
      <ChangeButton id={id} change={{ closed: false }}>
        Reopen
      </ChangeButton>
    </div>
  )
}

export function WordingForm({
  id,
  title,
  instructions,
}: Pick<Campaign, 'id' | 'title' | 'instructions'>): ReactNode {
  const { mutate, reset, isSuccess, error } = useChange()
  return (
    <details>
      <summary className="text-muted w-fit">Edit the title and instructions</summary>
      <form
        className="mt-3 flex max-w-2xl flex-col gap-3"
        onChange={reset}
        onSubmit={(event) => {
          event.preventDefault()
          mutate(changeTo(id, Object.fromEntries(new FormData(event.currentTarget))))
        }}
      >
        <Field label="Title">
          <input name="title" required className="control" defaultValue={title} />
        </Field>
        <Field label="Instructions" hint="Annotators see a change when they next open their link.">
          <textarea
            name="instructions"
            required
            dir="auto"
            rows={4}
            className="control"
            defaultValue={instructions}
          />
        </Field>
        {error && <Notice tone="bad">{error.message}</Notice>}
        <div className="flex items-center gap-3">
          <Button type="submit">Save</Button>
          <span role="status">{isSuccess && 'Saved.'}</span>
        </div>
      </form>
    </details>
  )
}
