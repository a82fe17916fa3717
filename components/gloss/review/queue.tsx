import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Empty, ProgressBar } from '@/components/ui/status.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { NotAllSaved, Stepper, usePosition } from '@/components/workspace/answers/queue.tsx'
import type { Answers } from '@/components/workspace/answers/use-outbox.ts'
import { groupBy } from '@/lib/base/collections.ts'
import type { Span } from '@/lib/base/words.ts'
import type { Order } from '@/lib/gloss/review/queues.ts'
import type { Work } from '@/lib/gloss/review/reviewer.ts'
import {
  applyJudgements,
  clash,
  type Judgement,
  judgementOf,
  keyIn,
  keyOf,
  locationOf,
  type Ruling,
  rulingFor,
  standingOf,
} from '@/lib/gloss/review/verdicts.ts'
import type { Answer } from '@/lib/workspace/answers/answer.ts'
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

/** What stands of the reviewer's work on the chunks at hand, in this build or carried over from another. */
function judgementsIn({ chunks, carried, prefix }: Work, answers: readonly Answer<Ruling>[]): Judgement[] {
  const byId = new Map(chunks.map((chunk) => [chunk.id, chunk]))
  const given = answers.flatMap((answer) => {
    const location = answer.key.startsWith(prefix) ? locationOf(answer.key.slice(prefix.length)) : undefined
    const built = location && byId.get(location.chunk)
    return (built && judgementOf(built, location.english, answer)) ?? []
  })
  const byChunk = groupBy([...carried, ...given], ({ chunk }) => chunk)
  return chunks.flatMap((chunk) => standingOf(chunk, byChunk.get(chunk.id) ?? []))
}

/** Takes a reviewer through some terms. It holds them all, so nothing here waits for the network. */
export function Queue({ work, order, answers }: QueueProps): ReactNode {
  const { keys, chunks, language, prefix } = work
  const held = [...answers.entries.values()].filter(({ status }) => status !== 'refused')
  const judgements = judgementsIn(work, held)
  const judged = new Set(judgements.map(keyOf))
  const open = keys.flatMap((key, position) => (judged.has(key) ? [] : position))

  const { position, goTo, nextOpen } = usePosition(open, keys.length, answers.ready)
  const key = keys[position]
  const built = key === undefined ? undefined : chunks.find(({ id }) => id === locationOf(key)!.chunk)
  const own = judgements.filter(({ chunk }) => chunk === built?.id)

  const step = (by: number): void =>
    goTo(position + by < keys.length ? Math.max(0, position + by) : (open[0] ?? keys.length))

  function rule(english: Span, twi: Span | null): void {
    const ruled = keyIn(built!, english)
    const value = rulingFor(built!, english, twi)
    answers.record(prefix + ruled, value)
    if (ruled !== key) return
    // A term whose words this one has just taken needs a new verdict, so it comes next.
    const judgement = judgementOf(built!, locationOf(key)!.english, { value, madeAt: 0 })!
    const reopened = own.filter((other) => keyOf(other) !== key && clash(other, judgement))
    goTo(reopened.map((other) => keys.indexOf(keyOf(other))).find((place) => place >= 0) ?? nextOpen)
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
          chunk={applyJudgements(built, own)}
          language={language}
          termKey={key}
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
