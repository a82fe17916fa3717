'use client'

import { useSearchParams } from 'next/navigation'
import { type ReactNode, useMemo } from 'react'
import { useAuditMarks } from '@/components/audit/use-audit-marks.ts'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import {
  ownColumns,
  type ReaderColumn,
  type ReaderText,
  sourceOf,
  toColumns,
} from '@/components/dataset/reader/columns.ts'
import { ParallelText } from '@/components/dataset/reader/parallel-text.tsx'
import { lineIn } from '@/components/dataset/reader/stops.ts'
import { type Loader, ROW, useLoaded } from '@/components/dataset/use-row.ts'
import { Badge } from '@/components/ui/badge.tsx'
import { Loading } from '@/components/ui/status.tsx'
import { counted, formatCount } from '@/lib/base/format.ts'
import type { ChainSample } from '@/lib/chains/columns.ts'
import { symbolOf } from '@/lib/chains/documents.ts'
import { tiersOf } from '@/lib/dataset/tiers.ts'

/** A whole text of a chain: one of its languages, or a system's translation. */
export interface ChainText extends Omit<ReaderText, 'lines'> {
  text: string
}

const WHY_SHORT: Record<string, string> = { break: ': the topic changed', end: ': the corpus ended' }

const linesOf = (text: unknown): string[] => String(text ?? '').split(/\r?\n/)

/** The lines are compared as they load, so that the next chain has only to be drawn. */
const CHAIN: Loader<ReaderColumn[]> = {
  name: 'chain',
  async load(dataset, sample) {
    const row = await ROW.load(dataset, sample)
    return ownColumns(dataset.manifest, (column) => linesOf(row[column]))
  },
}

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
    <p className="flex items-center gap-2 md:flex-wrap">
      <Badge tone="accent">{chain.difficulty}</Badge>
      {tier && !chain.in_range && (
        <Badge tone="warn" className="block! min-w-0 truncate">
          {chain.word_count_en < tier.floor
            ? `Under the floor of ${formatCount(tier.floor)}${WHY_SHORT[chain.closed_by ?? ''] ?? ''}`
            : `Over the ceiling of ${formatCount(tier.ceiling)}`}
        </Badge>
      )}
      <span className="text-muted max-md:min-w-0 max-md:flex-1 max-md:truncate">
        {facts.filter(Boolean).join(' · ')}
      </span>
    </p>
  )
}

/** `outputs` are further columns, such as systems' translations. */
export function ChainReader({
  dataset,
  sample,
  outputs,
}: SampleProps & { outputs?: ChainText[] }): ReactNode {
  const { data: loaded, error, retry } = useLoaded(dataset, sample, CHAIN)
  const own = useAuditMarks(dataset, sample, loaded)
  const line = lineIn(useSearchParams())
  const columns = useMemo(() => {
    if (!own || !outputs?.length) return own
    const added = outputs.map(({ text, ...rest }) => ({ ...rest, lines: linesOf(text) }))
    return [...own, ...toColumns([sourceOf(own, dataset.manifest), ...added], dataset.manifest).slice(1)]
  }, [dataset, own, outputs])

  if (error) return <ReadFailure dataset={dataset} error={error} retry={retry} />
  if (!columns) return <Loading>Fetching the chain…</Loading>
  return (
    <ParallelText
      dataset={dataset}
      noun="chain"
      line={line}
      columns={columns}
      headings={headingsOf(sample as ChainSample)}
    >
      <Facts dataset={dataset} sample={sample} />
    </ParallelText>
  )
}
