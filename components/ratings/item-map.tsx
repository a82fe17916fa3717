import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { Badge, type Tone, TONES } from '@/components/ui/badge.tsx'
import { Sign } from '@/components/ui/sign.tsx'
import { isDone, type Rating } from '@/lib/ratings/campaign.ts'
import type { Entry } from '@/lib/workspace/answers/ledger.ts'

const PAGE = 200

const STATES = {
  saved: { tone: 'good', label: 'saved', sign: '✓' },
  waiting: { tone: 'warn', label: 'waiting to be saved', sign: '…' },
  refused: { tone: 'bad', label: 'not saved', sign: '!' },
  open: { tone: 'neutral', label: 'not rated', sign: '' },
} satisfies Record<string, { tone: Tone; label: string; sign: string }>

export function isRated(entry: Entry<Rating> | undefined): boolean {
  return entry?.status !== 'refused' && isDone(entry?.value)
}

function stateOf(entry: Entry<Rating> | undefined): (typeof STATES)[keyof typeof STATES] {
  return STATES[!entry || (entry.status === 'saved' && !isRated(entry)) ? 'open' : entry.status]
}

/** What the annotator said of an item, and whether the server has it. */
export function AnswerBadge({ entry }: { entry: Entry<Rating> | undefined }): ReactNode {
  if (!entry || !isDone(entry.value)) return null
  const { tone, label } = stateOf(entry)
  return (
    <Badge tone={tone}>
      {entry.value.score ?? (entry.value.done ? 'Done' : 'No score')},{' '}
      {entry.status === 'waiting' ? 'waiting' : label}
    </Badge>
  )
}

interface ItemMapProps {
  entries: (Entry<Rating> | undefined)[]
  position: number
  onGo: (position: number) => void
}

/** Each item's state, as a way to go to it. A long campaign shows the stretch around the current item. */
export function ItemMap({ entries, position: current, onGo }: ItemMapProps): ReactNode {
  const first = Math.max(0, Math.min(current - PAGE / 2, entries.length - PAGE))
  return (
    <nav aria-label="All items" className="order-1 flex flex-col gap-2">
      <ol className="grid grid-cols-[repeat(auto-fill,minmax(2.25rem,1fr))] gap-1">
        {entries.slice(first, first + PAGE).map((entry, offset) => {
          const position = first + offset
          const { tone, label, sign } = stateOf(entry)
          return (
            <li key={position}>
              <button
                type="button"
                // The arrow keys reach every item, so the list is one stop for Tab and not hundreds.
                tabIndex={position === current ? 0 : -1}
                aria-label={`Item ${position + 1}, ${label}`}
                aria-current={position === current ? 'step' : undefined}
                className={clsx(
                  'ring-accent h-7 w-full rounded text-xs tabular-nums aria-[current]:ring-2',
                  TONES[tone],
                )}
                onClick={() => onGo(position)}
              >
                {position + 1}
                <Sign>{sign}</Sign>
              </button>
            </li>
          )
        })}
      </ol>
      <p className="text-muted text-xs">
        <Sign>✓</Sign> saved on the server · … waiting in this browser
      </p>
    </nav>
  )
}
