import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { formatScore } from '@/lib/base/format.ts'
import { FLAGS } from '@/lib/evaluation/flags.ts'
import type { RowOutput } from '@/lib/evaluation/row-outputs.ts'
import type { Flag } from '@/lib/workspace/evaluation-hooks.ts'

export function FlagBadges({ flags }: { flags: readonly Flag[] }): ReactNode {
  return flags.map((flag) => (
    <Badge key={flag} tone="warn">
      {FLAGS[flag]}
    </Badge>
  ))
}

/** A system's name, with its score and flags. */
export function OutputFacts({ name, output }: { name: ReactNode; output: RowOutput }): ReactNode {
  return (
    <>
      <bdi className="font-medium wrap-anywhere">{name}</bdi>
      <span className="text-muted tabular-nums">chrF {formatScore(output.chrf)}</span>
      <FlagBadges flags={output.flags} />
    </>
  )
}
