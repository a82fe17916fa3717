import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Button } from '@/components/ui/button.tsx'
import { Checkbox } from '@/components/ui/field.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { formatView, headingOf } from '@/lib/base/format.ts'
import { languageName } from '@/lib/base/languages.ts'
import { METRICS } from '@/lib/metrics/metrics.ts'
import type { NamedScorer } from '@/lib/metrics/metric.ts'
import { Choose } from './choose.tsx'
import { type Choice, type Offer, PARAMETERS } from './use-choice.ts'

interface SettingsProps extends DatasetProps {
  offer: Offer
  choice: Choice
  /** Known once a report has come. */
  metrics?: readonly Pick<NamedScorer, 'key' | 'label'>[]
}

/** What is compared, and how. */
export function Settings({ dataset, offer, choice, metrics = METRICS }: SettingsProps): ReactNode {
  const { target, targets, references, request } = choice
  const { facets, roles } = dataset.manifest
  const named = [...new Set([...facets, roles.document ?? []].flat())].map(
    (facet) => [facet, headingOf(facet)] as const,
  )
  const filters = [...new URLSearchParams(request.view).keys()]
  const setter = (name: keyof typeof PARAMETERS) => (value: string) =>
    changeUrl({ [PARAMETERS[name]]: value })
  const cleared = (names: string[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, '']))
  const offered = metrics.map(({ key, label }) => [key, label] as const)
  // A metric that has since been removed stays in the list, so that another can be chosen in its place.
  const stale =
    request.metric && !metrics.some(({ key }) => key === request.metric)
      ? [[request.metric, request.metric] as const]
      : []
  return (
    <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
      <Choose
        label="Language"
        value={target.column}
        options={targets.map(({ column, language }) => [column, languageName(language)])}
        onChange={(column) =>
          changeUrl({ ...cleared(Object.values(PARAMETERS)), [PARAMETERS.target]: column })
        }
      />
      <Choose
        label="Rank by"
        value={request.metric ?? metrics[0]!.key}
        options={[...offered, ...stale]}
        onChange={setter('metric')}
      />
      <Choose
        label="Break down by"
        value={request.by}
        options={[['', 'Nothing more'], ...named.filter(([facet]) => facet !== offer.usualFacet)]}
        onChange={setter('by')}
      />
      <Choose
        label="Average over"
        value={request.average}
        options={[['', 'All rows'], ...named]}
        onChange={setter('average')}
      />
      <Choose
        label="Against"
        value={request.referenceColumn[0]}
        options={
          references.length > 1
            ? [['', 'All references'], ...references.map((column) => [column, column] as const)]
            : []
        }
        onChange={setter('reference')}
      />
      {offer.outside && (
        <Checkbox
          label={`Count ${offer.noun}s ${offer.outside}`}
          checked={request.outOfRange}
          onChange={() => setter('range')(request.outOfRange ? '' : 'any')}
        />
      )}
      {request.view && (
        <p className="flex flex-wrap items-center gap-2">
          Filtered{formatView(request.view)}.
          <Button look="quiet" onClick={() => changeUrl(cleared(filters))}>
            <X aria-hidden /> Clear filters
          </Button>
        </p>
      )}
    </div>
  )
}
