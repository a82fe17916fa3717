import Link from 'next/link'
import type { ReactNode } from 'react'
import { Passage } from '@/components/ui/passage.tsx'
import { samplePage } from '@/lib/dataset/links.ts'
import type { Example } from '@/lib/evaluation/examples.ts'
import { outputPage } from '@/lib/evaluation/pages.ts'
import { rankingMetric } from '@/lib/evaluation/tables.ts'
import { formatFor } from '@/lib/metrics/ranking-tables.ts'
import { Differences } from './differences.tsx'
import { FlagBadges } from './output-facts.tsx'
import type { ResultProps } from './results.tsx'

function Side({
  label,
  language,
  children,
}: {
  label: ReactNode
  language: string
  children: ReactNode
}): ReactNode {
  return (
    <div className="grid gap-x-4 sm:grid-cols-[11rem_minmax(0,1fr)]">
      <dt className="text-muted flex flex-wrap content-start items-center gap-x-2 pt-1 text-xs wrap-anywhere">
        {label}
      </dt>
      <dd>
        <Passage language={language} className="text-base">
          {children}
        </Passage>
      </dd>
    </div>
  )
}

/** Rows with their source, references and outputs. Where there are two outputs, their differences are marked. */
export function ExampleList({
  dataset,
  offer,
  choice,
  report,
  examples,
}: ResultProps & { examples: readonly Example[] }): ReactNode {
  const format = formatFor(rankingMetric(report), report.ranking)
  const { language } = report.target
  return (
    <ol className="divide-y">
      {examples.map(({ id, line, source, references, outputs }) => {
        const systems = choice.systems.filter(({ name }) => outputs.some(({ system }) => system === name))
        const page =
          offer.hasLines && systems.length > 0
            ? outputPage(dataset.name, id, systems) + (line ? `&line=${line}` : '')
            : `${samplePage(dataset.name, id)}?tab=row`
        return (
          <li key={id} className="py-3">
            <Link href={page} prefetch={false} className="link inline-block py-1 text-xs wrap-anywhere">
              {id}
              {line && `, line ${line}`}
            </Link>
            <dl className="flex flex-col gap-1.5">
              <Side label="Source" language={(systems[0] ?? choice.offered[0]!).direction.source.language}>
                {source}
              </Side>
              {references.map((text, index) => (
                <Side key={index} label="Reference" language={language}>
                  {text}
                </Side>
              ))}
              {outputs.map(({ system, text, score, flags }, index) => (
                <Side
                  key={system}
                  language={language}
                  label={
                    <>
                      <bdi className="text-ink font-medium">{system}</bdi>
                      {score !== null && <span className="tabular-nums">{format(score)}</span>}
                      <FlagBadges flags={flags} />
                    </>
                  }
                >
                  {outputs.length === 2 ? <Differences text={text} other={outputs[1 - index]!.text} /> : text}
                </Side>
              ))}
            </dl>
          </li>
        )
      })}
    </ol>
  )
}
