import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/status.tsx'

/** What a deletion or a rebuild would strand. */
export function StrandedWork({ title, work }: { title?: string; work: readonly string[] }): ReactNode {
  if (work.length === 0) return null
  return (
    <Notice tone="warn" title={title}>
      <ul className="flex list-disc flex-col gap-1 ps-4">
        {work.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </Notice>
  )
}
