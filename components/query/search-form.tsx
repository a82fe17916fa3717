'use client'

import { useSearchParams } from 'next/navigation'
import type { ReactNode, SyntheticEvent } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Button } from '@/components/ui/button.tsx'
import { Empty, Notice } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { listed } from '@/lib/base/format.ts'
import { textLabel } from '@/lib/base/languages.ts'
import type { SearchColumn } from '@/lib/query/search-columns.ts'
import { MAX_SEARCH_LENGTH } from '@/lib/query/search-parameters.ts'
import { MatchingSelect } from './matching-select.tsx'
import { SearchResults } from './search-results.tsx'
import { useAskedSearch } from './use-search.ts'

const NAMED_COLUMNS = 4

function submit(event: SyntheticEvent<HTMLFormElement>): void {
  event.preventDefault()
  const { matching, ...fields } = Object.fromEntries(new FormData(event.currentTarget)) as Record<
    string,
    string
  >
  changeUrl({ ...fields, matching: matching === 'loose' ? '' : matching })
}

export function SearchForm({
  dataset,
  columns,
  noun,
}: DatasetProps & { columns: SearchColumn[]; noun: string }): ReactNode {
  const parameters = useSearchParams()
  const [text, only, matching] = ['q', 'in', 'matching'].map((name) => parameters.get(name) ?? undefined)
  const { asked, problem } = useAskedSearch(dataset)
  const others = columns.filter(({ holds }) => holds === 'other')
  const unsearched = only ? [] : others.filter(({ column }) => column !== 'id').map(textLabel)
  const optionOf = (each: SearchColumn): ReactNode => (
    <option key={each.column} value={each.column}>
      {textLabel(each)}
    </option>
  )
  return (
    <>
      <form
        key={`${only} ${matching} ${text}`}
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
          className="control min-w-48 flex-1 max-md:basis-full"
        />
        <select
          name="in"
          defaultValue={only}
          aria-label="Where to search"
          className="control max-w-48! min-w-0 max-md:w-24 max-md:grow"
        >
          <option value="">All the text</option>
          {columns.filter(({ holds }) => holds !== 'other').map(optionOf)}
          <optgroup label="Other columns">{others.map(optionOf)}</optgroup>
        </select>
        <MatchingSelect name="matching" defaultValue={matching} />
        <Button type="submit" look="primary">
          Search
        </Button>
      </form>
      {problem && (
        <div className="px-4">
          <Notice tone="bad">{problem}</Notice>
        </div>
      )}
      {asked ? (
        <SearchResults
          key={asked}
          dataset={dataset}
          asked={asked}
          noun={noun}
          leftOut={
            unsearched.length > 0
              ? `Searched only when chosen: ${listed(unsearched, NAMED_COLUMNS)}`
              : undefined
          }
        />
      ) : (
        <Empty title="Search the full text">
          The search keeps to the filters. A loose one ignores letter case, spaces between Chinese characters,
          Arabic vowel marks, and look-alikes such as ε for ɛ. Naming one language makes it quicker.
        </Empty>
      )}
    </>
  )
}
