import { type ReactNode, useRef } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { onKey } from '@/components/workspace/answers/presses.ts'
import { textAttributes } from '@/lib/base/languages.ts'
import { MAX_EDIT_LENGTH } from '@/lib/ratings/campaign.ts'
import { ItemForm } from '../item-form.tsx'
import type { ControlProps } from '../item-props.ts'
import { MarkedText } from '../marked-text.tsx'
import { useTyping } from '../use-typing.ts'
import { DONE_KEY, DoneButton } from './done-button.tsx'

function Editor({
  item: { translation },
  rating: { edit },
  differences = [],
  onNote,
}: ControlProps): ReactNode {
  const { text, language } = translation
  const box = useRef<HTMLTextAreaElement>(null)
  const focus = (): void => box.current?.focus()
  useKeys({ e: focus })
  // A text box makes every line end \n, which is no edit.
  const original = text.replace(/\r\n?/g, '\n')
  const typing = useTyping(edit ?? original, (typed) =>
    onNote({ edit: typed === original ? undefined : typed }),
  )
  return (
    <div className="flex flex-col gap-2">
      <textarea
        ref={box}
        {...textAttributes(language)}
        aria-label="The translation, to correct"
        aria-keyshortcuts="E"
        className="control passage field-sizing-content h-auto min-h-28 w-full scroll-mb-36 py-2 text-base sm:text-lg"
        maxLength={MAX_EDIT_LENGTH}
        {...typing}
      />
      <p className="text-muted pointer-coarse:hidden text-xs">E to type, then Esc and {DONE_KEY} to go on.</p>
      {(edit !== undefined || differences.length > 0) && (
        <Passage role="note" aria-label="As it was" language={language} className="text-muted">
          <MarkedText text={text} layers={differences} />
        </Passage>
      )}
      {edit !== undefined && (
        <Button className="self-start" onClick={() => onNote({ edit: undefined })}>
          Undo my changes
        </Button>
      )}
    </div>
  )
}

export function EditControl(props: ControlProps): ReactNode {
  const done = (): void => props.onRate({ done: true })
  useKeys(onKey(DONE_KEY, done))
  return (
    <ItemForm {...props} translation={<Editor key={props.item.key} {...props} />}>
      <DoneButton onDone={done}>It is right now</DoneButton>
    </ItemForm>
  )
}
