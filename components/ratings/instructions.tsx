import type { ReactNode } from 'react'
import type { Scale } from '@/lib/ratings/scales.ts'
import { AnchorList } from './anchor-list.tsx'

interface InstructionsProps {
  text: string
  scale: Scale
  open: boolean
  onToggle: (open: boolean) => void
}

export function Instructions({ text, scale, open, onToggle }: InstructionsProps): ReactNode {
  return (
    <details open={open} onToggle={(event) => onToggle(event.currentTarget.open)}>
      <summary className="text-muted w-fit py-0.5 font-medium">Instructions</summary>
      <p dir="auto" className="mt-1 max-w-3xl wrap-anywhere whitespace-pre-wrap">
        {text}
      </p>
      {/* Wider screens have room for the anchors at the buttons. */}
      <AnchorList scale={scale} className="mt-2 text-xs sm:hidden" />
    </details>
  )
}
