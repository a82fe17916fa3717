import type { ReactNode } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { AnswerBar } from '@/components/workspace/answers/answer-bar.tsx'
import { onKey, onSingleClick } from '@/components/workspace/answers/presses.ts'
import { type ErrorSpan, isDone, type Rating, type Severity, type ShownItem } from '@/lib/ratings/campaign.ts'
import type { Scale } from '@/lib/ratings/scales.ts'
import { CommentBox } from './comment-box.tsx'
import { ErrorMarker } from './error-marker.tsx'
import { AnchorButtons, HundredButtons } from './score-buttons.tsx'
import { SEVERITY_STYLES } from './severity.ts'
import { SideCard } from './side-card.tsx'

interface ItemFormProps {
  item: ShownItem
  scale: Scale
  rating: Rating
  /** Changes these fields of this item's rating, and stays on it. */
  onNote: (change: Rating) => void
  /** Rates this item, and moves on. */
  onRate: (change: Rating) => void
}

const NO_SPANS: ErrorSpan[] = []

function ErrorTools({ rating: { omission }, onNote }: Pick<ItemFormProps, 'rating' | 'onNote'>): ReactNode {
  const choose = (severity: Severity | undefined): void => onNote({ omission: severity })
  useKeys(
    onKey('O', () => choose(omission === undefined ? 'minor' : omission === 'minor' ? 'major' : undefined)),
  )
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
      <p className="text-muted">
        Tap a word, or drag over several, for{' '}
        <span className={`text-ink ${SEVERITY_STYLES.minor}`}>minor</span>. Tap it again for{' '}
        <span className={`text-ink ${SEVERITY_STYLES.major}`}>major</span>, and again to clear.
      </p>
      <div role="group" aria-label="Is anything left out?" className="flex items-center gap-1.5">
        Left out <Key>O</Key>
        {([undefined, 'minor', 'major'] as const).map((severity) => (
          <Button
            key={severity ?? 'none'}
            aria-pressed={omission === severity}
            onClick={() => choose(severity)}
          >
            {severity ?? 'nothing'}
          </Button>
        ))}
      </div>
    </div>
  )
}

/** One item, with the means of rating it. The buttons outlive each item, and so keep the focus. */
export function ItemForm({ item, scale, rating, onNote, onRate }: ItemFormProps): ReactNode {
  const scoring = {
    scale,
    score: rating.score,
    onScore: (score: number) => onRate({ score, cannotJudge: undefined }),
  }
  const cannotJudge = (): void => onRate({ score: undefined, cannotJudge: true })
  const clear = (): void => {
    if (isDone(rating)) onNote({ score: undefined, cannotJudge: undefined })
  }
  useKeys({ ...onKey('X', cannotJudge), ...onKey('Backspace', clear), ...onKey('Delete', clear) })
  return (
    <>
      {/* A screen reader reads each new item out. Where words are marked, it would do so at every mark. */}
      <div
        aria-live={scale.marksErrors ? 'off' : 'polite'}
        aria-atomic
        className="grid gap-2 sm:gap-3 md:min-h-60 md:grid-cols-2"
      >
        <SideCard title="Source" side={item.source} foldAt={scale.level === 'ordinal' ? '42svh' : '28svh'} />
        <SideCard title="Translation" side={item.translation}>
          {scale.marksErrors && (
            <ErrorMarker
              key={item.key}
              side={item.translation}
              spans={rating.spans ?? NO_SPANS}
              onChange={(spans) => onNote({ spans: spans.length > 0 ? spans : undefined })}
            />
          )}
        </SideCard>
      </div>
      {scale.marksErrors && <ErrorTools rating={rating} onNote={onNote} />}
      <CommentBox
        key={item.key}
        comment={rating.comment ?? ''}
        onChange={(comment) => onNote({ comment: comment.trim() ? comment : undefined })}
      />
      <AnswerBar aria-labelledby="question">
        <div className="flex items-center gap-1.5">
          <p id="question" className="me-auto font-medium max-sm:text-xs">
            {scale.question}
          </p>
          {/* It keeps its room while hidden, so that nothing moves. */}
          <Button
            look="quiet"
            className={isDone(rating) ? undefined : 'invisible'}
            aria-keyshortcuts="Backspace"
            onClick={clear}
          >
            Clear
          </Button>
          <Button
            aria-pressed={rating.cannotJudge === true}
            aria-keyshortcuts="X"
            onClick={onSingleClick(cannotJudge)}
          >
            Cannot judge
            <span className="pointer-coarse:hidden">
              <Key>X</Key>
            </span>
          </Button>
        </div>
        {scale.level === 'ordinal' ? (
          <AnchorButtons {...scoring} />
        ) : (
          <HundredButtons item={item.key} {...scoring} />
        )}
      </AnswerBar>
    </>
  )
}
