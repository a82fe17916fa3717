import Link from 'next/link'
import { memo, type ReactNode, useMemo } from 'react'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Marked } from '@/components/ui/marked.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { Empty, ProgressBar } from '@/components/ui/status.tsx'
import { changedQuery } from '@/components/ui/url-state.ts'
import { counted, formatShare } from '@/lib/base/format.ts'
import { textLabel } from '@/lib/base/languages.ts'
import { searchRegExp } from '@/lib/base/search-pattern.ts'
import { samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import type { Hit } from '@/lib/query/search.ts'
import { formatSelection, parseView } from '@/lib/query/selection.ts'
import { useSearch } from './use-search.ts'

const HitItem = memo(function HitItem(props: { hit: Hit; href: string; expression?: RegExp }): ReactNode {
  const { hit, href, expression } = props
  return (
    <li className="hover:bg-wash relative border-b px-4 py-2">
      <p className="text-muted text-xs tabular-nums">
        <Link href={href} prefetch={false} className="text-accent font-medium after:absolute after:inset-0">
          {hit.id}
        </Link>{' '}
        · {textLabel(hit)} · line {hit.line}
        {hit.matches > 1 && ` · ${counted(hit.matches, 'match', 'matches')}`}
      </p>
      <Passage language={hit.language} className="max-w-4xl">
        <Marked text={hit.excerpt} expression={expression} />
      </Passage>
    </li>
  )
})

export function SearchResults({ dataset, asked }: { dataset: Dataset; asked: string }): ReactNode {
  const { selection, search } = useMemo(() => parseView(dataset.manifest, asked), [dataset, asked])
  const { status, hits, searched, error, cancel, resume } = useSearch(dataset, asked)
  const expression = useMemo(() => searchRegExp(search!.text), [search])
  const { rows } = dataset.manifest
  const view = formatSelection(selection)
  const hrefOf = ({ id, line }: Hit): string =>
    withQuery(samplePage(dataset.name, id), changedQuery(view, { find: search!.text, line: String(line) }))
  const share = formatShare(searched, rows)
  const note = {
    running: `Searching: ${share}`,
    resting: `Paused at ${share}`,
    cancelled: `Cancelled at ${share}`,
    done: 'Search complete',
  }[status]

  if (error) return <ReadFailure dataset={dataset} error={error} />
  return (
    <>
      <div className="flex min-h-10 items-center gap-3 px-4 pb-2">
        <p aria-live={status === 'running' ? 'off' : 'polite'} className="whitespace-nowrap tabular-nums">
          {counted(hits.length, 'hit')} <span className="text-muted">· {note}</span>
        </p>
        {status !== 'done' && (
          <>
            <ProgressBar label="Searched" done={searched} total={rows} />
            {status === 'running' ? (
              <Button onClick={cancel}>Cancel</Button>
            ) : (
              <Button onClick={resume}>Continue</Button>
            )}
          </>
        )}
      </div>
      <div className="bg-surface min-h-0 flex-1 overflow-y-auto border-t">
        <ol aria-label="Hits">
          {hits.map((hit) => (
            <HitItem
              key={`${hit.column} ${hit.line} ${hit.id}`}
              hit={hit}
              href={hrefOf(hit)}
              expression={expression}
            />
          ))}
        </ol>
        {status === 'done' && hits.length === 0 && (
          <Empty title="Nothing found">Try fewer words, another language, or fewer filters.</Empty>
        )}
      </div>
    </>
  )
}
