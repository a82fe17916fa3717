import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { counted, formatCount } from '@/lib/base/format.ts'
import { languageName } from '@/lib/base/languages.ts'
import { withQuery } from '@/lib/dataset/links.ts'
import type { ItemPage, ItemQuery } from '@/lib/mirror/browse.ts'
import type { Study } from '@/lib/mirror/design.ts'
import { FLAGS } from '@/lib/mirror/flags.ts'
import { itemsPage } from '@/lib/mirror/pages.ts'
import { planOf } from '@/lib/mirror/pairs.ts'
import { ItemCard, ModelLegend } from './item-card.tsx'
import { type ItemFilter, ItemFilters } from './item-filters.tsx'

function filtersOf(study: Study): ItemFilter[] {
  const { sets, languages } = study
  const byName = (named: { name: string }[]): ItemFilter['choices'] => named.map(({ name }) => [name, name])
  const models = planOf(study)?.models ?? []
  const filters: (ItemFilter | false)[] = [
    sets.length > 1 && { key: 'set', label: 'Set', choices: [['', 'All sets'], ...byName(sets)] },
    models.length > 1 && { key: 'model', label: 'Model', choices: [['', 'All models'], ...byName(models)] },
    {
      key: 'answers',
      label: 'Answers',
      choices: [
        ['', 'Any'],
        ['disagree', 'The languages disagree'],
        ['pivot-only', `Right in ${languageName(languages.pivot)} only`],
        ['native-only', `Right in ${languageName(languages.native)} only`],
      ],
    },
    {
      key: 'flag',
      label: 'Flag',
      choices: [['', 'Flagged or not'], ['any', 'Any flag'], ...Object.entries(FLAGS)],
    },
    {
      key: 'order',
      label: 'Order',
      choices: [
        ['', 'As in the set'],
        ['chrf', 'Lowest chrF first'],
      ],
    },
  ]
  return filters.filter((filter) => filter !== false)
}

export function ItemList({
  study,
  query,
  items,
  total,
  page,
  pages,
}: ItemPage & { study: Study; query: ItemQuery }): ReactNode {
  function linkTo(other: number, label: string): ReactNode {
    if (other < 1 || other > pages) return null
    const given = Object.entries({ ...query, page: String(other) }).filter(
      (entry): entry is [string, string] => Boolean(entry[1]),
    )
    return (
      <Link
        href={withQuery(itemsPage(study.name), new URLSearchParams(given))}
        prefetch={false}
        className={buttonClass()}
      >
        {label}
      </Link>
    )
  }
  return (
    <div className="flex flex-col gap-3">
      <ItemFilters filters={filtersOf(study)} />
      <div className="text-muted flex flex-wrap justify-between gap-x-6 gap-y-1">
        <p role="status">{counted(total, 'item')}</p>
        <ModelLegend items={items} />
      </div>
      {total === 0 && (
        <Empty title="No item matches">
          {query.answers
            ? 'Answers are compared once an item is scored in both languages.'
            : 'Try another filter.'}
        </Empty>
      )}
      {items.map((item) => (
        <ItemCard key={item.key} item={item} languages={study.languages} />
      ))}
      {pages > 1 && (
        <nav aria-label="Pages" className="flex items-center justify-center gap-3">
          {linkTo(page - 1, 'Previous')}
          <span className="text-muted tabular-nums">
            Page {formatCount(page)} of {formatCount(pages)}
          </span>
          {linkTo(page + 1, 'Next')}
        </nav>
      )}
    </div>
  )
}
