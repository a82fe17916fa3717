import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Figures } from '@/components/ui/figures.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { formatCount } from '@/lib/base/format.ts'
import { samplePage } from '@/lib/dataset/links.ts'
import type { ReportProps } from './results.tsx'

const FIRST_SHOWN = 15
const MORE_SHOWN = 100

export function DroppedTerms({ report }: ReportProps): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN)
  const entries = report.systems
    .flatMap(({ system, droppedTerms = [] }) => droppedTerms.map((entry) => ({ system, ...entry })))
    .sort((one, other) => other.dropped - one.dropped)
  if (entries.length === 0) return null
  return (
    <Section
      title="Dropped terms"
      lead="The most often dropped come first. Each leads to chunks whose output lacks it."
    >
      <Figures
        headings={['Term', 'System', 'Dropped', 'Examples']}
        rows={entries.slice(0, shown).map(({ system, term, dropped, given, chunks }) => [
          <Passage language={report.target.language} className="font-normal">
            {term}
          </Passage>,
          <bdi className="wrap-anywhere">{system}</bdi>,
          <span className="whitespace-nowrap">
            {formatCount(dropped)} of {formatCount(given)}
          </span>,
          chunks.map((id, index) => (
            <Link
              key={id}
              href={samplePage(report.dataset, id)}
              prefetch={false}
              title={id}
              aria-label={`${index + 1}: ${id}`}
              className="link inline-block size-6 text-center max-sm:nth-[n+3]:hidden"
            >
              {index + 1}
            </Link>
          )),
        ])}
      />
      {entries.length > shown && (
        <Button look="quiet" className="self-start" onClick={() => setShown(shown + MORE_SHOWN)}>
          {formatCount(entries.length - shown)} more
        </Button>
      )}
    </Section>
  )
}
