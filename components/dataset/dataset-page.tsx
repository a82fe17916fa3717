import type { ReactNode } from 'react'
import { SearchPanel } from '@/components/query/search-panel.tsx'
import { SqlConsole } from '@/components/query/sql-console.tsx'
import { DatasetActions } from '@/components/workspace/dataset-actions.tsx'
import { ShareButton } from '@/components/workspace/reader-links.tsx'
import { headingOf } from '@/lib/base/format.ts'
import type { Manifest } from '@/lib/dataset/manifest.ts'
import { parseView } from '@/lib/query/selection.ts'
import { kindNamed } from '@/lib/registry/kinds.ts'
import { viewOf } from '../registry/views.ts'
import { CardPanel } from './card-panel.tsx'
import { Filtered } from './filtered.tsx'
import type { DatasetProps, DatasetTab } from './kind-view.ts'
import { refusalOf } from './refused-view.tsx'
import { TabLinks } from './tab-links.tsx'

function tabsOf(own: DatasetTab[], { kind, texts }: Manifest): DatasetTab[] {
  const { noun } = kindNamed(kind)
  return [
    ...own.filter((tab) => tab.leading),
    { key: 'rows', label: `${headingOf(noun)}s`, filtered: true },
    ...own.filter((tab) => !tab.leading),
    ...(texts.length > 0 ? [{ key: 'search', label: 'Search', Panel: SearchPanel, filtered: true }] : []),
    { key: 'sql', label: 'SQL', Panel: SqlConsole },
    { key: 'card', label: 'Card', Panel: CardPanel },
  ]
}

interface DatasetPageProps extends DatasetProps {
  query: URLSearchParams
  isReader: boolean
}

export function DatasetPage({ dataset, query, isReader }: DatasetPageProps): ReactNode {
  const { name, manifest } = dataset
  const { Actions, listStyle, tabs: own = [] } = viewOf(manifest.kind)
  const tabs = tabsOf(
    own.filter((tab) => tab.forReaders || !isReader),
    manifest,
  )
  const tabNamed = (wanted: string | null): DatasetTab | undefined => tabs.find((tab) => tab.key === wanted)
  const asked = tabNamed(query.get('tab')) ?? tabs[0]!
  // The list would pass over a search, and show rows that it does not find.
  const { key, Panel, filtered } = (asked.key === 'rows' && query.get('q') && tabNamed('search')) || asked
  // A kind's own tabs have parameters that are not known here.
  const refusal =
    ['rows', 'search'].includes(key) && refusalOf(dataset, () => parseView(manifest, query, ['tab', 'show']))
  if (refusal) return refusal
  const panel = Panel && <Panel dataset={dataset} />
  return (
    <div className="flex h-full flex-col">
      <div className="border-b px-4 pt-3">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
          <h1 className="font-serif text-xl font-semibold wrap-anywhere">{name}</h1>
          <p className="text-muted min-w-0 flex-1 max-md:hidden">{manifest.description}</p>
          {!isReader && (
            <div className="ms-auto flex flex-wrap items-center gap-2">
              {Actions && <Actions dataset={dataset} />}
              <ShareButton dataset={name} />
              <DatasetActions name={name} />
            </div>
          )}
        </div>
        <TabLinks
          dataset={dataset}
          tabs={tabs.map((tab) => ({ key: tab.key, label: tab.label }))}
          current={key}
        />
      </div>
      <div
        tabIndex={filtered ? undefined : 0}
        className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2"
      >
        {filtered ? (
          <Filtered dataset={dataset} query={query} listStyle={listStyle} isSearch={key === 'search'}>
            {panel}
          </Filtered>
        ) : (
          panel
        )}
      </div>
    </div>
  )
}
