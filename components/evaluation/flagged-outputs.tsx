import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { formatCount, formatShare } from '@/lib/base/format.ts'
import { samplePage } from '@/lib/dataset/links.ts'
import { outputPage } from '@/lib/evaluation/pages.ts'
import { FLAG_NAMES, FLAGS } from '@/lib/evaluation/score.ts'
import type { ReportProps } from './results.tsx'

const FIRST_SHOWN = 4
const MORE_SHOWN = 100

function RowLinks({ ids, pageOf }: { ids: string[]; pageOf: (id: string) => string }): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN)
  return (
    <div className="flex flex-wrap items-center gap-x-3 text-xs">
      {ids.slice(0, shown).map((id) => (
        <Link key={id} href={pageOf(id)} prefetch={false} className="link py-1 wrap-anywhere">
          {id}
        </Link>
      ))}
      {ids.length > shown && (
        <Button look="quiet" className="min-h-6! px-1!" onClick={() => setShown(shown + MORE_SHOWN)}>
          {formatCount(ids.length - shown)} more
        </Button>
      )}
    </div>
  )
}

export function FlaggedOutputs({ report, systems }: ReportProps): ReactNode {
  const { dataset, kind } = report
  const pageOf = (id: string): string =>
    kind === 'gloss' ? samplePage(dataset, id) : outputPage(dataset, id, systems)
  const entries = report.systems.flatMap(({ system, flagged, rows }) =>
    FLAG_NAMES.flatMap((flag) => (flagged[flag]?.length ? { system, flag, ids: flagged[flag], rows } : [])),
  )
  if (entries.length === 0 && kind === 'gloss') return null
  return (
    <Section
      title="Flagged outputs"
      lead={
        entries.length > 0
          ? 'They count in the scores like any other.'
          : 'None is missing, loses its lines, stops early or repeats itself.'
      }
    >
      <ul className="divide-y empty:hidden">
        {entries.map(({ system, flag, ids, rows }) => (
          <li
            key={`${flag} ${system}`}
            className="grid items-baseline gap-x-4 py-1.5 md:grid-cols-[20rem_1fr]"
          >
            <p className="wrap-anywhere">
              <bdi className="font-medium">{system}</bdi> · {FLAGS[flag]}:{' '}
              <span className="text-muted tabular-nums">
                {formatCount(ids.length)} ({formatShare(ids.length, rows)})
              </span>
            </p>
            <RowLinks ids={ids} pageOf={pageOf} />
          </li>
        ))}
      </ul>
    </Section>
  )
}
