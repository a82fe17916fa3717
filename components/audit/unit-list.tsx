import { type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { onKey } from '@/components/workspace/answers/presses.ts'
import type { Answers } from '@/components/workspace/answers/use-outbox.ts'
import type { Decision } from '@/lib/audit/decisions.ts'
import { PAGE_SIZE } from '@/lib/audit/pages.ts'
import type { ListedUnit, Listing } from '@/lib/audit/review.ts'
import { formatCount } from '@/lib/base/format.ts'
import type { TextColumn } from '@/lib/dataset/manifest.ts'
import { UnitCard } from './unit-card.tsx'
import { changeRequest } from './use-request.ts'

interface UnitListProps {
  listing: Listing
  fetchedAt: number
  /** Another listing is on its way. */
  isStale: boolean
  page: number
  /** A decision may take a row out of the view, and the later rows then move up. */
  shrinks: boolean
  onReload: () => void
  answers: Answers<Decision>
  texts: TextColumn[]
  dataset?: string
}

export function UnitList(props: UnitListProps): ReactNode {
  const { listing, fetchedAt, isStale, page, shrinks, onReload, answers, texts, dataset } = props
  const { units, total } = listing
  const [list, setList] = useState<HTMLOListElement | null>(null)
  const [chosen, setChosen] = useState<string>()
  const [editing, setEditing] = useState<string>()
  /** The rows decided here, each with the fetch that it was shown from. */
  const [touched, setTouched] = useState(new Map<string, number>())
  const current = Math.max(
    0,
    units.findIndex(({ key }) => key === chosen),
  )
  const hasMoved = shrinks && units.some(({ key }) => touched.get(key) === fetchedAt)
  const hasNext = (page + 1) * PAGE_SIZE < total

  function decisionOf({ key, decision }: ListedUnit): (Decision & { by?: string }) | undefined {
    const own = answers.entries.get(key)
    if (own?.status === 'refused') return decision
    return touched.get(key) === fetchedAt || own?.status === 'waiting' ? own?.value : decision
  }
  function turnTo(next: number): void {
    list?.closest('section')?.scrollIntoView()
    if (next > page && hasMoved) onReload()
    else changeRequest({ page: next ? String(next) : '' })
  }
  function moveTo(index: number): void {
    if (!units[index]) return
    setChosen(units[index].key)
    list?.children[index]?.scrollIntoView({ block: 'nearest' })
  }
  function decide(index: number, decision: Decision): void {
    const unit = units[index]
    if (!unit || isStale || !answers.ready) return
    answers.record(unit.key, decision)
    setTouched(new Map(touched).set(unit.key, fetchedAt))
    setEditing(undefined)
    setChosen(unit.key)
  }
  function decideAndGoOn(decision: Decision): void {
    decide(current, decision)
    if (current + 1 < units.length) moveTo(current + 1)
    else if (hasNext && !isStale && !shrinks) turnTo(page + 1)
  }
  const unlessBusy = (action: () => void) => (): void => {
    if (!editing && !document.querySelector('dialog[open]')) action()
  }
  useKeys({
    ...onKey(
      'k',
      unlessBusy(() => decideAndGoOn({ verdict: 'keep' })),
    ),
    ...onKey(
      'd',
      unlessBusy(() => decideAndGoOn({ verdict: 'drop' })),
    ),
    ...onKey(
      'e',
      unlessBusy(() => setEditing(units[current]?.key)),
    ),
    ...onKey(
      'u',
      unlessBusy(() => decide(current, {})),
    ),
    n: unlessBusy(() => moveTo(current + 1)),
    p: unlessBusy(() => moveTo(current - 1)),
  })

  return (
    <>
      <p className="text-muted text-xs max-md:hidden">
        <Key>K</Key> keep · <Key>D</Key> drop · <Key>E</Key> edit · <Key>U</Key> undo · <Key>N</Key> next ·{' '}
        <Key>P</Key> previous
      </p>
      {units.length === 0 && <Empty title="Nothing is in this view" />}
      <ol
        ref={setList}
        aria-label="Audited rows"
        aria-busy={isStale || !answers.ready}
        className="flex flex-col gap-2 aria-busy:opacity-60"
      >
        {units.map((unit, index) => (
          <UnitCard
            key={unit.key}
            unit={unit}
            texts={texts}
            dataset={dataset}
            decision={decisionOf(unit)}
            isCurrent={index === current}
            isEditing={unit.key === editing}
            onChoose={() => setChosen(unit.key)}
            onEdit={(isOn) => setEditing(isOn ? unit.key : undefined)}
            onDecide={(decision) => decide(index, decision)}
          />
        ))}
      </ol>
      {(page > 0 || hasNext) && (
        <nav aria-label="Pages" className="flex items-center justify-between gap-2">
          <Button once disabled={page === 0} onClick={() => turnTo(page - 1)}>
            Previous
          </Button>
          <span className="text-muted">
            Page {formatCount(page + 1)} of {formatCount(Math.max(1, Math.ceil(total / PAGE_SIZE)))}
          </span>
          <Button once disabled={!hasNext} onClick={() => turnTo(page + 1)}>
            Next
          </Button>
        </nav>
      )}
    </>
  )
}
