import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { formatScore } from '@/lib/base/format.ts'
import { FLAGS, type OutputScore } from '@/lib/evaluation/score.ts'
import { chrfScore } from '@/lib/metrics/chrf.ts'

/** A system's name, with its score and flags on one row. */
export function OutputFacts({ name, score }: { name: ReactNode; score: OutputScore }): ReactNode {
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2 gap-y-1">
      <bdi className="font-medium wrap-anywhere">{name}</bdi>
      <span className="text-muted tabular-nums">chrF {formatScore(chrfScore(score.counts))}</span>
      {score.flags.map((flag) => (
        <Badge key={flag} tone="warn">
          {FLAGS[flag]}
        </Badge>
      ))}
    </span>
  )
}
