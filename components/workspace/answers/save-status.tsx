import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { counted, formatCount } from '@/lib/base/format.ts'
import type { OutboxState } from '@/lib/workspace/answers/outbox.ts'

const countOf = ({ entries }: OutboxState, status: string): number =>
  [...entries.values()].filter((entry) => entry.status === status).length

/** How many answers are saved and how many are not. Always on show, in a page's header. */
export function SaveStatus({ state }: { state: OutboxState }): ReactNode {
  const saved = countOf(state, 'saved')
  const waiting = countOf(state, 'waiting')
  const failed = countOf(state, 'refused') + (state.problem ? waiting : 0)
  return (
    <p className="flex shrink-0 gap-1 tabular-nums" data-testid="save-status">
      {failed > 0 && <Badge tone="bad">{formatCount(failed)} not saved</Badge>}
      {waiting > 0 && !state.problem && <Badge tone="warn">{formatCount(waiting)} waiting</Badge>}
      <Badge tone={saved > 0 ? 'good' : 'neutral'}>{formatCount(saved)} saved</Badge>
    </p>
  )
}

/** Says why answers are not reaching the server, and what becomes of them. Empty while all is well. */
export function SaveProblem({ state }: { state: OutboxState }): ReactNode {
  const waiting = countOf(state, 'waiting')
  const refused = [...state.entries.values()].find((entry) => entry.status === 'refused')
  const fate = state.fragile
    ? 'This browser cannot store your answers, so keep this page open until they are saved.'
    : 'Your answers are kept in this browser, and are sent as soon as they can be.'
  if (state.problem && waiting > 0) {
    return (
      <Notice tone="bad" title={`${counted(waiting, 'answer')} not saved`}>
        {state.problem} {fate}
      </Notice>
    )
  }
  if (state.problem) return <Notice tone="bad">{state.problem}</Notice>
  if (refused) {
    return (
      <Notice tone="bad" title="An answer was not saved">
        {refused.reason} Please give it again.
      </Notice>
    )
  }
  return (
    <div role="status" className="empty:hidden">
      {state.offline && <Notice tone="warn">No connection, but you can go on. {fate}</Notice>}
    </div>
  )
}
