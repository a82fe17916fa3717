'use client'

import { ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStartJob } from '@/components/server/jobs/use-jobs.ts'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'

export function VerifyButton({ name, compact }: { name: string; compact?: boolean }): ReactNode {
  const start = useStartJob()
  if (start.error) return <Notice tone="bad">{start.error.message}</Notice>
  return (
    <Button
      once
      {...(compact
        ? { look: 'quiet', title: 'Verify its files', 'aria-label': `Verify ${name}` }
        : { className: 'relative self-start' })}
      disabled={start.isPending}
      onClick={() => start.mutate({ command: 'verify', options: { folder: `datasets/${name}` } })}
    >
      <ShieldCheck /> {!compact && 'Check its files'}
    </Button>
  )
}
