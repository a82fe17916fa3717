import { clsx } from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import { textAttributes } from '@/lib/base/languages.ts'

/** Text from a dataset, in its language's typeface and direction. */
export function Passage({
  language,
  className,
  ...props
}: ComponentProps<'div'> & { language: string }): ReactNode {
  return <div {...textAttributes(language)} className={clsx('passage', className)} {...props} />
}

/** A few words of a dataset, inside a sentence of ours. */
export function Words({ language, children }: { language: string; children: string }): ReactNode {
  return (
    <span {...textAttributes(language)} className="text-ink font-serif wrap-anywhere">
      {children}
    </span>
  )
}
