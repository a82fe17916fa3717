'use client'

import { ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStartJob } from '@/components/server/jobs/use-jobs.ts'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'

export function VerifyButton({ name }: { name: string }): ReactNode {
  const start = useStartJob()
  if (start.error) return <Notice tone="bad">{start.error.message}</Notice>
  return (
    <Button
      className="relative self-start"
      disabled={start.isPending}
      onClick={() => start.mutate({ command: 'verify', options: { folder: `datasets/${name}` } })}
    >
      <ShieldCheck /> Check its files
    </Button>
  )
}
