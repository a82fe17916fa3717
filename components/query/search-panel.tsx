'use client'

import { useSearchParams } from 'next/navigation'
import type { ReactNode, SyntheticEvent } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { useSelection } from '@/components/dataset/list/use-listing.ts'
import { Button } from '@/components/ui/button.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { changedQuery, changeUrl } from '@/components/ui/url-state.ts'
import { textLabel } from '@/lib/base/languages.ts'
import { MAX_SEARCH_LENGTH } from '@/lib/query/search-parameters.ts'
import { SearchResults } from './search-results.tsx'

function submit(event: SyntheticEvent<HTMLFormElement>): void {
  event.preventDefault()
  changeUrl(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>)
}

export function SearchPanel({ dataset }: DatasetProps): ReactNode {
  const parameters = useSearchParams()
  const { view } = useSelection(dataset)
  const { texts } = dataset.manifest
  const [text, only] = [parameters.get('q') ?? '', parameters.get('in') ?? undefined]
  const asked = changedQuery(view, { q: text, in: only }).toString()
  return (
    <>
      <form
        key={`${only} ${text}`}
        role="search"
        onSubmit={submit}
        className="flex flex-wrap gap-2 px-4 pb-2"
      >
        <input type="hidden" name="tab" value="search" />
        <input
          type="search"
          name="q"
          dir="auto"
          autoFocus
          defaultValue={text}
          maxLength={MAX_SEARCH_LENGTH}
          aria-label="Words to search for"
          placeholder="A word or phrase, in any language"
          className="control min-w-48 flex-1"
        />
        <select name="in" defaultValue={only} aria-label="Where to search" className="control">
          <option value="">All the text</option>
          {texts.map((source) => (
            <option key={source.column} value={source.column}>
              {textLabel(source)}
            </option>
          ))}
        </select>
        <Button type="submit" look="primary">
          Search
        </Button>
      </form>
      {text.trim() ? (
        <SearchResults key={asked} dataset={dataset} asked={asked} />
      ) : (
        <Empty title="Search the full text">
          The search keeps to the filters. It ignores letter case, spaces between Chinese characters and
          Arabic vowel marks. Naming one language makes it quicker.
        </Empty>
      )}
    </>
  )
}
