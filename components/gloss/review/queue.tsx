import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Empty, ProgressBar } from '@/components/ui/status.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { NotAllSaved, Stepper, usePosition } from '@/components/workspace/answers/queue.tsx'
import type { Answers } from '@/components/workspace/answers/use-outbox.ts'
import { sameSpan, type Span } from '@/lib/base/words.ts'
import { isBracketed } from '@/lib/gloss/chunk.ts'
import type { Order } from '@/lib/gloss/review/queues.ts'
import type { Work } from '@/lib/gloss/review/reviewer.ts'
import {
  applyJudgements,
  judgementsOf,
  keyIn,
  locationOf,
  type Ruling,
  rulingFor,
} from '@/lib/gloss/review/verdicts.ts'
import { TermJudge } from './term-judge.tsx'

interface QueueProps {
  work: Work
  order: Order
  answers: Answers<Ruling>
}

function Ending({
  order,
  unsaved,
  onBack,
}: {
  order: Order
  unsaved: boolean
  onBack: () => void
}): ReactNode {
  useKeys({ ArrowLeft: onBack })
  if (unsaved) return <NotAllSaved done="judged" />
  const isSample = order === 'sample'
  return (
    <Empty
      title={
        isSample ? 'The sample is judged and saved. Thank you.' : 'These are judged and saved. Thank you.'
      }
    >
      <a className={buttonClass('primary')} href={`?order=${isSample ? 'confidence' : order}`}>
        {isSample ? 'Go on with the least confident' : 'Look for more'}
      </a>
    </Empty>
  )
}

/** Takes a reviewer through some terms. It holds them all, so nothing here waits for the network. */
export function Queue({ work: { keys, chunks, language }, order, answers }: QueueProps): ReactNode {
  const held = [...answers.entries.values()].filter(({ status }) => status !== 'refused')
  const judged = new Set(held.map(({ key }) => key))
  const open = keys.flatMap((key, position) => (judged.has(key) ? [] : position))

  const { position, goTo, nextOpen } = usePosition(open, keys.length, answers.ready)
  const key = keys[position]
  const built = key === undefined ? undefined : chunks.find(({ id }) => id === locationOf(key)!.chunk)

  const step = (by: number): void =>
    goTo(position + by < keys.length ? Math.max(0, position + by) : (open[0] ?? keys.length))

  function rule(english: Span, twi: Span | null): void {
    const ruled = keyIn(built!, english)
    answers.record(ruled, rulingFor(built!, english, twi))
    if (ruled === key) goTo(nextOpen)
  }

  if (keys.length === 0)
    return <Empty title="Nothing to review here">No terms of this kind are left to judge.</Empty>
  return (
    <>
      <div className="flex items-center gap-2">
        <h2 className="font-serif text-base font-semibold whitespace-nowrap">
          {key ? `Term ${position + 1} of ${keys.length}` : 'The end'}
        </h2>
        <div className="mx-2 max-w-48 flex-1">
          <ProgressBar label="Terms judged" done={keys.length - open.length} total={keys.length} />
        </div>
        <Stepper position={position} length={keys.length} onStep={step} />
      </div>
      {key && built ? (
        <TermJudge
          key={key}
          chunk={applyJudgements(
            built,
            judgementsOf(held).filter(({ chunk }) => chunk === built.id),
          )}
          language={language}
          termKey={key}
          builtSpanOf={(english) =>
            built.terms.filter(isBracketed).find((term) => sameSpan(term.english, english))?.twi
          }
          onRule={rule}
          onStep={step}
        />
      ) : (
        <Ending
          order={order}
          unsaved={held.some(({ status }) => status !== 'saved')}
          onBack={() => step(-1)}
        />
      )}
    </>
  )
}
