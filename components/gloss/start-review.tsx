'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'

/** Fixes the sample, and makes the first link. */
export function StartReview({ path }: { path: string }): ReactNode {
  const { mutate, error, isPending, isSuccess } = useChange()
  return (
    <>
      <form
        className="flex flex-wrap items-end gap-3"
        onSubmit={(event) => {
          event.preventDefault()
          const form = new FormData(event.currentTarget)
          mutate({ path, body: { size: Number(form.get('size')), seed: Number(form.get('seed')) } })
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
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  )
}
