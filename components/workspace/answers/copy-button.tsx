'use client'

import { Check, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'

interface CopyButtonProps {
  /** Called at the click, when the page's own address is known. */
  text: () => string
  label?: string
  children: ReactNode
}

export function CopyButton({ text, label, children }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false)
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text())
      setCopied(true)
    } catch {
      // Browsers withhold the clipboard from pages served over plain HTTP.
      window.prompt('Copy this:', text())
    }
  }
  return (
    <Button onClick={copy} onBlur={() => setCopied(false)} aria-label={label}>
      {copied ? <Check aria-hidden className="text-good" /> : <Copy aria-hidden />}
      {children}
      <span role="status" className="sr-only">
        {copied && 'Copied'}
      </span>
    </Button>
  )
}
