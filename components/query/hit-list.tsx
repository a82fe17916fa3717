import Link from 'next/link'
import { memo, type ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Highlighted } from '@/components/ui/marked.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { changedQuery } from '@/components/ui/url-state.ts'
import { groupBy } from '@/lib/base/collections.ts'
import { counted } from '@/lib/base/format.ts'
import { textLabel } from '@/lib/base/languages.ts'
import { samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { Hit } from '@/lib/query/search.ts'
import { formatSelection, parseView } from '@/lib/query/selection.ts'

/** The hits of one step of a search, under their rows. */
export const HitsOfRows = memo(function HitsOfRows(
  props: DatasetProps & { asked: string; hits: Hit[] },
): ReactNode {
  const { dataset, asked, hits } = props
  const { selection, search } = parseView(dataset.manifest, asked)
  function hrefOf({ id, line, column, excerpt, marks: [mark] }: Hit): string {
    // The reader is given the words that a regular expression found, since the browser might read it otherwise.
    const find = search!.matching === 'regex' ? mark && excerpt.slice(...mark) : search!.text
    const matching = find && search!.matching !== 'loose' ? 'exact' : ''
    const query = changedQuery(formatSelection(selection), { find, matching, line: String(line), in: column })
    return withQuery(samplePage(dataset.name, id), query)
  }
  return Array.from(
    groupBy(hits, ({ id }) => id),
    ([id, lines]) => (
      <li key={id} className="border-b py-1.5">
        <h2 className="px-4 text-xs wrap-anywhere">
          <span className="font-semibold">{id}</span>
          {lines.length > 1 && <span className="text-muted"> · {counted(lines.length, 'line')}</span>}
        </h2>
        {lines.map((hit) => (
          <Link
            key={`${hit.line} ${hit.column}`}
            href={hrefOf(hit)}
            prefetch={false}
            className="hover:bg-wash items-baseline gap-3 px-4 py-1 -outline-offset-2 max-md:block md:flex"
          >
            <span className="text-accent block w-36 shrink-0 text-xs wrap-anywhere tabular-nums max-md:w-auto">
              {textLabel(hit)}
              {(hit.line > 1 || hit.lines > 1) && `, line ${hit.line}`}
            </span>
            <Passage language={hit.language} className="max-w-4xl min-w-0 flex-1">
              <Highlighted text={hit.excerpt} spans={hit.marks} />
            </Passage>
          </Link>
        ))}
      </li>
    ),
  )
})
