import { Download } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Empty, Notice } from '@/components/ui/status.tsx'
import { counted } from '@/lib/base/format.ts'
import { languageName } from '@/lib/base/languages.ts'
import { describeDesign } from '@/lib/mirror/describe.ts'
import { studyApi, studyPage } from '@/lib/mirror/pages.ts'
import type { ModelReport, MirrorReport } from '@/lib/mirror/report/analyse.ts'
import { caveatsOf, describeRatings } from '@/lib/mirror/report/sentences.ts'
import { auditTable, gapsOf, gapTables, trendTables } from '@/lib/mirror/report/tables.ts'
import { describeTranslation } from '@/lib/mirror/report/translation.ts'
import { VERDICT_TITLES } from '@/lib/mirror/report/verdict.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { ForestPlot, TrendChart } from './charts.tsx'
import { Facts, History, Lines } from './design-record.tsx'
import { FigureTable } from './figure-table.tsx'

interface ModelProps {
  model: ModelReport
  report: MirrorReport
}

export function NoReport({ study }: { study: string }): ReactNode {
  return (
    <Empty title="Nothing is scored yet">
      The report appears as soon as a model has scores.{' '}
      <Link href={studyPage(study)} className="link">
        Go to the steps
      </Link>
      .
    </Empty>
  )
}

/** Takes in every model's intervals, and zero. */
function domainOf(report: MirrorReport): [number, number] {
  const ends = report.models
    .flatMap((model) => gapsOf(model, report))
    .flatMap(({ gap: { value, low, high } }) => [low ?? value, high ?? value])
  return [Math.min(-0.05, ...ends), Math.max(0.05, ...ends)]
}

function Verdict({ model, report }: ModelProps): ReactNode {
  const { verdict, explanation } = model
  const { languages, rule } = report
  const caveats = caveatsOf(model)
  const gaps = gapsOf(model, report).map(({ name, isMirror, gap }) => ({
    label: name === rule.original ? `${name} (original)` : name,
    isMirror,
    gap,
  }))
  return (
    <div className="grid gap-x-8 gap-y-3 border-t pt-3 md:grid-cols-[2fr_3fr]">
      <div className="flex min-w-0 flex-col items-start gap-1.5">
        <h3 className="text-muted font-medium wrap-anywhere">{model.model}</h3>
        <p className="font-serif text-xl">{verdict ? VERDICT_TITLES[verdict] : 'No verdict yet'}</p>
        {verdict && <Badge tone="accent">{verdict}</Badge>}
        <p>{explanation}</p>
        {caveats.length > 0 && <Notice tone="warn">{caveats.join('\n')}</Notice>}
      </div>
      {gaps.length > 0 && (
        <ForestPlot
          model={model.model}
          gaps={gaps}
          domain={domainOf(report)}
          axis={`${languageName(languages.pivot)} minus ${languageName(languages.native)}, in points`}
        />
      )}
    </div>
  )
}

function Figures({ model, report }: ModelProps): ReactNode {
  if (model.suites.length === 0) return null
  return (
    <Section
      title={<span className="wrap-anywhere">{model.model}</span>}
      lead={`Run by ${model.runners.join(' and ')}.`}
    >
      {gapTables(model, report).map((table) => (
        <FigureTable key={table.title} table={table} model={model.model} />
      ))}
      {trendTables(model).map((table) => (
        <FigureTable key={table.title} table={table} model={model.model}>
          <TrendChart title={table.title} axis={table.header[2]!} trend={table.trend} />
        </FigureTable>
      ))}
      <FigureTable table={auditTable(model.audit, report.languages)} model={model.model} />
    </Section>
  )
}

export function StudyReport({ report }: { report: MirrorReport }): ReactNode {
  const { title, models, design, history, translation, ratings, notes, signature } = report
  const downloads = Object.entries({ Markdown: 'md', JSON: 'json' }).map(([format, extension]) => (
    <a
      key={format}
      href={`${studyApi(title, 'report')}?format=${format.toLowerCase()}`}
      download={`${title}-report.${extension}`}
      className={buttonClass()}
    >
      <Download aria-hidden /> {format}
    </a>
  ))
  return (
    <>
      <Section
        title="Verdict"
        lead="Each line is a gap with its 95% interval: blue for mirror items, orange for reference suites."
        actions={downloads}
      >
        {history.length > 1 && (
          <Notice tone="warn">
            The design has {counted(history.length - 1, 'amendment')}, listed at the end.
          </Notice>
        )}
        {models.map((model) => (
          <Verdict key={model.model} model={model} report={report} />
        ))}
      </Section>
      {models.map((model) => (
        <Figures key={model.model} model={model} report={report} />
      ))}
      <Section title="Translation and ratings">
        <Lines lines={[...describeTranslation(translation!), describeRatings(ratings)]} />
        {ratings && (
          <Link href={campaignPage(ratings.campaign)} prefetch={false} className="link self-start">
            Open the campaign
          </Link>
        )}
      </Section>
      <Section title="Design">
        <History history={history} />
        <Facts lines={describeDesign(design!)} />
        <Lines lines={notes} />
        <code className="text-muted text-xs wrap-anywhere">{signature}</code>
      </Section>
    </>
  )
}
