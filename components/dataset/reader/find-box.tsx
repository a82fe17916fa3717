import { type ReactNode, useRef } from 'react'
import { MatchingSelect } from '@/components/query/matching-select.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import type { Matching } from '@/lib/base/search-pattern.ts'
import { MAX_SEARCH_LENGTH } from '@/lib/query/search-parameters.ts'
import { expressionOf, type Find } from './use-find.ts'

interface FindBoxProps {
  label: string
  find: Find
  onChange: (find: Find) => void
  onStep: (backwards: boolean) => void
}

export function FindBox({ label, find, onChange, onStep }: FindBoxProps): ReactNode {
  const box = useRef<HTMLInputElement>(null)
  useKeys({ '/': () => box.current?.select() })
  return (
    <>
      <input
        ref={box}
        type="search"
        dir="auto"
        aria-label={label}
        placeholder={`${label} ( / )`}
        maxLength={MAX_SEARCH_LENGTH}
        value={find.text}
        onChange={({ target }) => onChange({ ...find, text: target.value })}
        onKeyDown={({ key, shiftKey, currentTarget, nativeEvent }) => {
          if (key === 'Enter' && !nativeEvent.isComposing) onStep(shiftKey)
          if (key === 'Escape') currentTarget.blur()
        }}
        className="control w-52 max-md:w-28 max-md:grow"
      />
      {find.text && (
        <MatchingSelect
          value={find.matching}
          onChange={({ target }) => onChange({ ...find, matching: target.value as Matching })}
        />
      )}
      {find.text && find.matching === 'regex' && !expressionOf(find) && (
        <span role="status" className="text-warn">
          Not a regular expression yet
        </span>
      )}
    </>
  )
}
