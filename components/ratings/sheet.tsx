import { type ComponentType, type ReactNode, useState } from 'react'
import { flushSync } from 'react-dom'
import { Empty, ProgressBar } from '@/components/ui/status.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { NotAllSaved, Stepper, usePosition } from '@/components/workspace/answers/queue.tsx'
import { SaveProblem } from '@/components/workspace/answers/save-status.tsx'
import type { Answers } from '@/components/workspace/answers/use-outbox.ts'
import type { Worksheet } from '@/lib/ratings/annotator.ts'
import { isDone, type Rating } from '@/lib/ratings/campaign.ts'
import { Instructions } from './instructions.tsx'
import { AnswerBadge, isRated, ItemMap } from './item-map.tsx'
import type { ItemProps } from './item-props.ts'
import { Feedback } from './practice-note.tsx'
import { useStopwatch } from './use-stopwatch.ts'

export interface SheetProps {
  worksheet: Worksheet
  answers: Answers<Rating>
  /** For the header: what becomes of the answers. */
  status: ReactNode
  isPreview?: boolean
  /** Shown once everything is rated and saved. */
  reward?: ReactNode
  /** For the footer. */
  children: ReactNode
}

interface EndingProps extends Pick<SheetProps, 'isPreview' | 'reward'> {
  items: number
  unrated: number
  unsaved: boolean
}

const NO_VERDICT: Rating = {
  score: undefined,
  done: undefined,
  cannotJudge: undefined,
  milliseconds: undefined,
}

function Ending({ items, unrated, unsaved, isPreview, reward }: EndingProps): ReactNode {
  if (items === 0)
    return (
      <Empty title="There is nothing for you to rate">
        If work is handed to you, it appears when you reload this page.
      </Empty>
    )
  if (isPreview) return <Empty title="The end of the preview">Annotators are thanked here.</Empty>
  if (unrated > 0)
    return <Empty title="Some items are not rated yet">Choose one below to go back to it.</Empty>
  if (unsaved) return <NotAllSaved done="rated" />
  return (
    <Empty title="All rated and saved. Thank you.">
      You can close this page, or go back and change an answer.
      {reward}
    </Empty>
  )
}

/** Safari leaves the focus in a comment when a button is tapped, and the comment is handed over on losing it. */
function leaveComment(target: EventTarget): void {
  const focused = document.activeElement
  if (focused instanceof HTMLTextAreaElement && focused !== target) flushSync(() => focused.blur())
}

/** Takes a person through the items. It holds them all, so nothing here waits for the network. */
export function Sheet({
  worksheet,
  answers,
  status,
  isPreview,
  reward,
  Form,
  children,
}: SheetProps & { Form: ComponentType<ItemProps> }): ReactNode {
  const { title, instructions, scale, items } = worksheet
  const entries = items.map(({ key }) => answers.entries.get(key))
  const rated = entries.filter(isRated).length
  const unsaved = entries.some((entry) => entry && entry.status !== 'saved')
  const open = entries.flatMap((entry, position) => (isRated(entry) ? [] : position))

  const { position, goTo, nextOpen } = usePosition(open, items.length, answers.ready)
  const [showsInstructions, setShowsInstructions] = useState(rated === 0)
  const item = items[position]
  const rating = entries[position]?.value ?? {}
  const takeTime = useStopwatch(item?.key)

  const go = (to: number): void => {
    goTo(Math.max(0, Math.min(to, items.length)))
    // Among its neighbours, an item brings itself into view.
    if (!items[to]?.place) window.scrollTo({ top: 0 })
  }
  const note = (change: Rating): void => item && answers.record(item.key, change, Object.keys(change))
  const rate = (verdict: Rating): void => {
    note({ ...NO_VERDICT, ...verdict, milliseconds: (rating.milliseconds ?? 0) + takeTime() })
    setShowsInstructions(false)
    if (!item?.practice) go(nextOpen)
  }
  useKeys({ ArrowLeft: () => go(position - 1), ArrowRight: () => go(position + 1) })

  return (
    <div className="flex min-h-dvh flex-col" onClickCapture={({ target }) => leaveComment(target)}>
      <header className="bg-surface sticky top-0 z-10 border-b">
        <div className="mx-auto flex max-w-5xl items-center gap-3 px-3 py-2 sm:px-4">
          <h1 dir="auto" className="min-w-0 truncate font-serif font-semibold">
            {title}
          </h1>
          <div className="ms-auto w-12 shrink-0 sm:w-40">
            <ProgressBar label="Items rated" done={rated} total={items.length} />
          </div>
          {status}
        </div>
      </header>
      <main
        aria-busy={!answers.ready}
        className="mx-auto flex w-full max-w-5xl flex-1 flex-col gap-2 px-3 pt-2 sm:gap-3 sm:px-4 sm:pt-4"
      >
        {(!answers.closed || unsaved) && <SaveProblem state={answers} />}
        {answers.closed ? (
          <Empty title="This campaign is closed">Thank you for taking part.</Empty>
        ) : (
          <>
            {/* A phone's first screen is for the item. */}
            <div className="max-md:order-1">
              <Instructions
                text={instructions}
                scale={scale}
                open={showsInstructions}
                onToggle={setShowsInstructions}
              />
            </div>
            <div className="flex items-center gap-2">
              <h2
                aria-live="polite"
                aria-atomic
                className="font-serif text-base font-semibold whitespace-nowrap"
              >
                {item
                  ? `${item.practice ? 'Practice' : 'Item'} ${position + 1} of ${item.practice ? items.filter(({ practice }) => practice).length : items.length}`
                  : 'The end'}
              </h2>
              {!isPreview && <AnswerBadge entry={entries[position]} />}
              <Stepper position={position} length={items.length} onStep={(by) => go(position + by)} />
            </div>
            {item ? (
              <>
                {item.practice && isDone(rating) && (
                  <Feedback
                    key={item.key}
                    practice={item.practice}
                    score={rating.score}
                    onContinue={() => go(nextOpen)}
                  />
                )}
                <Form
                  {...{ worksheet, position, item, rating }}
                  ratingAt={(other) => entries[other]?.value}
                  onNote={note}
                  onRate={rate}
                  onClear={() => isDone(rating) && note(NO_VERDICT)}
                  onGo={go}
                />
              </>
            ) : (
              <Ending items={items.length} unrated={open.length} {...{ unsaved, isPreview, reward }} />
            )}
            {!isPreview && <ItemMap entries={entries} position={position} onGo={go} />}
          </>
        )}
        <footer className="text-muted order-2 flex flex-wrap items-center justify-between gap-2 py-2">
          {children}
        </footer>
      </main>
    </div>
  )
}
