import type { ReactNode } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { onSingleClick } from '@/components/workspace/answers/presses.ts'

export const DONE_KEY = 'N'

/** Completes an answer whose score is computed. */
export function DoneButton({ onDone, children }: { onDone: () => void; children: ReactNode }): ReactNode {
  return (
    <Button
      look="primary"
      className="min-h-12 justify-center"
      aria-keyshortcuts={DONE_KEY}
      onClick={onSingleClick(onDone)}
    >
      {children}
      <span className="pointer-coarse:hidden">
        <Key>{DONE_KEY}</Key>
      </span>
    </Button>
  )
}
