import { X } from 'lucide-react'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Words } from '@/components/ui/passage.tsx'
import { ReportTableView } from '@/components/ui/report-table.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { counted } from '@/lib/base/format.ts'
import type { Contrast } from '@/lib/evaluation/contrast.ts'
import type { EvaluationReport } from '@/lib/evaluation/report-types.ts'
import { lengthTable, rankingMetric, wordTable } from '@/lib/evaluation/tables.ts'
import { formatBounds, formatFor, formatP, pairOf } from '@/lib/metrics/ranking-tables.ts'
import { winnerOf } from '@/lib/metrics/ranking.ts'
import { Choose } from './choose.tsx'
import { BackToRanking, useSize } from './detail.tsx'
import { ExampleList } from './example-list.tsx'
import { RateButton } from './rate-button.tsx'
import type { ResultProps } from './results.tsx'
import { useAnswer } from './use-answer.ts'
import { PARAMETERS, useHref } from './use-choice.ts'

type Pair = [first: string, second: string]

function verdictOn(report: EvaluationReport, [first, second]: Pair): string {
  const metric = rankingMetric(report)
  const test = pairOf(metric.differences, first, second)
  if (!test) return `No ${report.noun} has ${metric.label} for both.`
  const format = formatFor(metric, report.ranking)
  const winner = winnerOf(test, metric.lowerIsBetter)
  return `${winner ? `${winner} is significantly better` : 'The test does not tell them apart'}. ${first} less ${second} is ${format(test.value)} ${metric.label} (95% interval: ${formatBounds(test, format)}; p = ${formatP(test.p)}).`
}

/** Why one system scores better than another: by length, by word and row by row. */
export function PairView({ pair, ...props }: ResultProps & { pair: Pair }): ReactNode {
  const { dataset, choice, report } = props
  const [hrefWith, [size, moreOf]] = [useHref(), useSize()]
  const word = useSearchParams().get(PARAMETERS.word) || undefined
  const { data, error, isPlaceholderData } = useAnswer<Contrast>(dataset, choice, 'pair', {
    pair,
    word,
    size,
  })
  const choose = (side: number, name: string): void =>
    changeUrl({
      [PARAMETERS.pair]: pair.includes(name) ? pair.toReversed() : pair.with(side, name),
      [PARAMETERS.word]: '',
    })
  const ids = data?.sides.flatMap(({ examples }) => examples.map(({ id }) => id)) ?? []
  const clearWord = word && (
    <Button onClick={() => changeUrl({ [PARAMETERS.word]: '' })}>
      <X aria-hidden /> All words
    </Button>
  )
  return (
    <>
      <BackToRanking key={word} />
      <Section
        title="Two systems"
        actions={
          ids.length > 0 && (
            <RateButton
              dataset={dataset}
              request={{ ...choice.request, system: pair, metric: undefined, ids }}
            >
              Rate these {counted(ids.length, report.noun)} blind
            </RateButton>
          )
        }
      >
        <div className="flex flex-wrap gap-x-5 gap-y-2">
          {['First', 'Second'].map((label, side) => (
            <Choose
              key={label}
              label={label}
              value={pair[side]}
              options={report.systems.map(({ system }) => [system, system])}
              onChange={(name) => choose(side, name)}
            />
          ))}
        </div>
        <p role="status">{verdictOn(report, pair)}</p>
      </Section>
      {error ? (
        <Notice tone="bad">{error.message}</Notice>
      ) : data ? (
        <div aria-busy={isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-60">
          {!word && (
            <Section
              title="By word and by length"
              lead="How often the reference has a word, and how many of those times each system has it too. A word leads to its rows."
            >
              <div className="grid gap-x-8 gap-y-3 md:grid-cols-2">
                {data.sides.map((side, index) => (
                  <div key={side.system} className="min-w-0">
                    <ReportTableView
                      table={wordTable(report, side, data.sides[1 - index]!.system, (own) =>
                        hrefWith({ [PARAMETERS.word]: own }),
                      )}
                    />
                  </div>
                ))}
              </div>
              <ReportTableView table={lengthTable(report, ...pair)} />
            </Section>
          )}
          {data.sides.map(({ system, rows, examples }) => (
            <Section
              key={system}
              title={
                <>
                  Where <bdi>{system}</bdi>{' '}
                  {word ? (
                    <>
                      gets “<Words language={report.target.language}>{word}</Words>” right
                    </>
                  ) : (
                    'is better'
                  )}
                </>
              }
              lead={`${counted(rows, report.noun)}${rows > 1 ? ', the widest gaps first' : ''}. ${rows > 0 ? 'Words that the other output lacks are marked.' : ''}`}
              actions={clearWord}
            >
              <ExampleList {...props} examples={examples} />
              {moreOf(rows)}
            </Section>
          ))}
        </div>
      ) : (
        <Loading>Reading the outputs…</Loading>
      )}
    </>
  )
}
