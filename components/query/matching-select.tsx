import type { ComponentProps, ReactNode } from 'react'
import { type Matching, MATCHINGS } from '@/lib/base/search-pattern.ts'

const LABELS: Record<Matching, string> = { loose: 'Loosely', exact: 'Exactly', regex: 'Regular expression' }

export function MatchingSelect(props: ComponentProps<'select'>): ReactNode {
  return (
    <select aria-label="How to match" className="control field-sizing-content" {...props}>
      {MATCHINGS.map((matching) => (
        <option key={matching} value={matching}>
          {LABELS[matching]}
        </option>
      ))}
    </select>
  )
}
