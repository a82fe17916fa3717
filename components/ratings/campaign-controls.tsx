'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { type Change, useChange } from '@/components/ui/use-change.ts'
import { callApi } from '@/lib/base/api.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import { campaignApi } from '@/lib/ratings/pages.ts'

const POLL_MS = 5000

const changeTo = (id: string, body: object): Change => ({ path: campaignApi(id), method: 'PATCH', body })

/** Refreshes the page when answers have come. Asking first spares the server, and survives its being down. */
export function LiveUpdates({ id, cursor }: { id: string; cursor: number }): null {
  const router = useRouter()
  useEffect(() => {
    const timer = setInterval(async () => {
      if (document.hidden) return
      const news = await callApi<{ cursor: number }>(`${campaignApi(id)}/news`).catch(() => undefined)
      if (news && news.cursor !== cursor) router.refresh()
    }, POLL_MS)
    return () => clearInterval(timer)
  }, [id, cursor, router])
  return null
}

export function CloseButton({ id, closed }: { id: string; closed: boolean }): ReactNode {
  const { mutate, isPending, error } = useChange()
  return (
    <>
      <Button disabled={isPending} onClick={() => mutate(changeTo(id, { closed: !closed }))}>
        {closed ? 'Reopen' : 'Close campaign'}
      </Button>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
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
