'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'
import { counted, formatCount } from '@/lib/base/format.ts'
import type { RelatedReview } from '@/lib/gloss/review/owner.ts'

/** Fixes the sample and makes the first link, or goes on with a review of the same text. */
export function StartReview({ path, related }: { path: string; related: RelatedReview[] }): ReactNode {
  const { mutate, error, isPending, isSuccess } = useChange()
  return (
    <>
      <form
        className="flex flex-wrap items-end gap-3"
        onSubmit={(event) => {
          event.preventDefault()
          const form = new FormData(event.currentTarget)
          mutate({
            path,
            body: { first: true, size: Number(form.get('size')), seed: Number(form.get('seed')) },
          })
        }}
      >
        <Field label="Brackets in the sample">
          <input
            name="size"
            type="number"
            required
            min={1}
            max={1000}
            defaultValue={100}
            className="control w-40"
          />
        </Field>
        <Field label="Seed">
          <input name="seed" type="number" required min={0} defaultValue={42} className="control w-28" />
        </Field>
        <Button type="submit" look="primary" disabled={isPending || isSuccess}>
          Start a review
        </Button>
      </form>
      {related.map(({ id, name, verdicts, holding }) => (
        <div key={id} className="flex flex-wrap items-center justify-between gap-2 border-t pt-3">
          <p className="min-w-0 wrap-anywhere">
            The review of <bdi>{name ?? 'an earlier dataset'}</bdi> has {counted(verdicts, 'verdict')}, of
            which {formatCount(holding)} would hold here. Its links would then show this dataset.
          </p>
          <Button
            once
            disabled={isPending || isSuccess}
            onClick={() => mutate({ path, method: 'PATCH', body: { adopt: id } })}
          >
            Continue it here
          </Button>
        </div>
      ))}
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  )
}
