'use client'

import type { ReactNode } from 'react'
import { useStartJob } from '@/components/server/jobs/use-jobs.ts'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'

export function RunButton({ folder }: { folder: string }): ReactNode {
  const { mutate, isPending, error } = useStartJob()
  return (
    <>
      <Button
        once
        look="primary"
        disabled={isPending}
        onClick={() => mutate({ command: 'audit', options: { folder } })}
      >
        Run the audit
      </Button>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  )
}
