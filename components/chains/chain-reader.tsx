'use client'

import { useSearchParams } from 'next/navigation'
import { type ReactNode, useMemo } from 'react'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import type { ReaderText } from '@/components/dataset/reader/columns.ts'
import { ParallelText } from '@/components/dataset/reader/parallel-text.tsx'
import { lineIn } from '@/components/dataset/reader/stops.ts'
import { useRow } from '@/components/dataset/use-row.ts'
import { Badge } from '@/components/ui/badge.tsx'
import { Loading } from '@/components/ui/status.tsx'
import { counted, formatCount } from '@/lib/base/format.ts'
import { textLabel } from '@/lib/base/languages.ts'
import type { ChainSample } from '@/lib/chains/columns.ts'
import { symbolOf } from '@/lib/chains/documents.ts'
import { tiersOf } from '@/lib/dataset/tiers.ts'

/** A whole text of a chain: one of its languages, or a system's translation. */
export interface ChainText extends Omit<ReaderText, 'lines'> {
  text: string
}

const WHY_SHORT: Record<string, string> = { break: ': the topic changed', end: ': the corpus ended' }

function headingsOf({
  documents,
  first_lines: firstLines,
  source_documents: symbols,
  year,
}: ChainSample): Map<number, string> {
  if (!documents || !firstLines) return new Map(symbols ? [[1, symbols]] : [])
  return new Map(documents.map((name, index) => [firstLines[index]!, year ? symbolOf(name) : name]))
}

function Facts({ dataset, sample }: SampleProps): ReactNode {
  const chain = sample as ChainSample
  const tier = tiersOf(dataset.manifest).find(({ name }) => name === chain.difficulty)
  const facts = [
    counted(chain.word_count_en, 'word'),
    counted(chain.lines, 'line'),
    chain.documents && counted(chain.documents.length, 'document'),
    chain.domain,
    chain.year,
  ]
  return (
    <p className="flex flex-wrap items-center gap-2">
      <Badge tone="accent">{chain.difficulty}</Badge>
      {tier && !chain.in_range && (
        <Badge tone="warn" className="whitespace-normal!">
          {chain.word_count_en < tier.floor
            ? `Under the floor of ${formatCount(tier.floor)}${WHY_SHORT[chain.closed_by ?? ''] ?? ''}`
            : `Over the ceiling of ${formatCount(tier.ceiling)}`}
        </Badge>
      )}
      <span className="text-muted">{facts.filter(Boolean).join(' · ')}</span>
    </p>
  )
}

/** `outputs` are further columns, such as systems' translations. */
export function ChainReader({
  dataset,
  sample,
  outputs,
}: SampleProps & { outputs?: ChainText[] }): ReactNode {
  const { data: row, error, retry } = useRow(dataset, sample)
  const line = lineIn(useSearchParams())
  const texts = useMemo(() => {
    const own = dataset.manifest.texts.map((source) => ({
      key: source.column,
      label: textLabel(source),
      language: source.language,
      text: String(row?.[source.column] ?? ''),
    }))
    return [...own, ...(outputs ?? [])].map(({ text, ...rest }) => ({ ...rest, lines: text.split(/\r?\n/) }))
  }, [dataset, row, outputs])

  if (error) return <ReadFailure dataset={dataset} error={error} retry={retry} />
  if (!row) return <Loading>Fetching the chain…</Loading>
  return (
    <ParallelText
      dataset={dataset}
      noun="chain"
      line={line}
      texts={texts}
      headings={headingsOf(sample as ChainSample)}
    >
      <Facts dataset={dataset} sample={sample} />
    </ParallelText>
  )
}
