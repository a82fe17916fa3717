import type { ReactNode } from 'react'
import { Words } from '@/components/ui/passage.tsx'

interface DroppedWordsProps {
  label: ReactNode
  terms: string[]
  language: string
}

export function DroppedWords({ label, terms, language }: DroppedWordsProps): ReactNode {
  if (terms.length === 0) return null
  return (
    <p className="flex flex-wrap items-baseline gap-1.5">
      <span className="text-bad font-medium wrap-anywhere">{label}</span>
      {terms.map((term, index) => (
        <span key={index} className="bg-bad-wash rounded px-1.5">
          <Words language={language}>{term}</Words>{' '}
        </span>
      ))}
    </p>
  )
}
