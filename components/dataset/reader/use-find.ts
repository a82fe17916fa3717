import { useSearchParams } from 'next/navigation'
import { useState } from 'react'
import { changeUrl } from '@/components/ui/url-state.ts'
import { type Matching, MATCHINGS, searchRegExp } from '@/lib/base/search-pattern.ts'

export interface Find {
  text: string
  matching: Matching
}

/** Undefined if nothing is sought, or if a regular expression is faulty, as it is while half typed. */
export function expressionOf({ text, matching }: Find): RegExp | undefined {
  try {
    return searchRegExp(text, matching)
  } catch {
    return undefined
  }
}

/** What `?find=` seeks in the page. The URL follows a change a moment later, which would lose keystrokes. */
export function useFind(): [Find, (find: Find) => void] {
  const parameters = useSearchParams()
  const [find, setFind] = useState<Find>({
    text: parameters.get('find') ?? '',
    matching: MATCHINGS.find((known) => known === parameters.get('matching')) ?? 'loose',
  })
  function change({ text, matching }: Find): void {
    setFind({ text, matching })
    changeUrl({ find: text, matching: matching === 'loose' ? '' : matching }, 'replace')
  }
  return [find, change]
}
