import type { ReactNode } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { AnswerBar } from '@/components/workspace/answers/answer-bar.tsx'
import { onKey, onSingleClick } from '@/components/workspace/answers/presses.ts'
import { isDone } from '@/lib/ratings/campaign.ts'
import { CommentBox } from './comment-box.tsx'
import type { ControlProps, TextsProps } from './item-props.ts'

interface ItemFormProps extends ControlProps, Pick<TextsProps, 'source' | 'translation'> {
  /** For under the texts. */
  tools?: ReactNode
  /** Stands in for the question, while the bar asks another. */
  prompt?: ReactNode
  /** The buttons that answer. */
  children: ReactNode
}

/** What every kind of question has: the texts, a comment and the bar. The buttons outlive each item, and so keep the focus. */
export function ItemForm({ Texts, tools, prompt, children, ...props }: ItemFormProps): ReactNode {
  const { worksheet, item, rating, onNote, onRate, onClear } = props
  const cannotJudge = (): void => onRate({ cannotJudge: true })
  useKeys({ ...onKey('X', cannotJudge), ...onKey('Backspace', onClear), ...onKey('Delete', onClear) })
  return (
    <>
      <Texts {...props}>
        {tools}
        <CommentBox
          key={item.key}
          comment={rating.comment ?? ''}
          onChange={(comment) => onNote({ comment: comment.trim() ? comment : undefined })}
        />
      </Texts>
      <AnswerBar aria-labelledby="question">
        {prompt || (
          <div className="flex items-center gap-1.5">
            <p id="question" dir="auto" className="me-auto font-medium max-sm:text-xs">
              {worksheet.scale.question}
            </p>
            {/* It keeps its room while hidden, so that nothing moves. */}
            <Button
              look="quiet"
              className={isDone(rating) ? undefined : 'invisible'}
              aria-keyshortcuts="Backspace"
              onClick={onClear}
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
        )}
        {children}
      </AnswerBar>
    </>
  )
}
