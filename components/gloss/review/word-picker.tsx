import { type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { textAttributes } from '@/lib/base/languages.ts'
import { shifted, type Span, textOf, within, wordsOf } from '@/lib/base/words.ts'

interface Picker {
  words: Span[]
  /** Undefined on a line without words. */
  span?: Span
  tap: (index: number) => void
}

/** A run of words in a line, chosen by two taps or by the arrow keys. */
function usePicker(text: string, line: Span, language: string, initial?: Span | null): Picker {
  const words = wordsOf(textOf(text, line)).map((word) => shifted(word, line.start))
  const covered = words.flatMap((word, index) => (initial && within(word, initial) ? index : []))
  const [{ anchor, head, tapped }, select] = useState({
    anchor: covered[0] ?? 0,
    head: covered.at(-1) ?? 0,
    tapped: false,
  })
  const step = (by: number) => (event: KeyboardEvent) => {
    const to = Math.max(0, Math.min(words.length - 1, head + by))
    select({ anchor: event.shiftKey ? anchor : to, head: to, tapped: false })
  }
  const rightwards = textAttributes(language).dir === 'rtl' ? -1 : 1
  useKeys({ ArrowLeft: step(-rightwards), ArrowRight: step(rightwards) })
  const [first, last] = [words[Math.min(anchor, head)], words[Math.max(anchor, head)]]
  return {
    words,
    span: first && last && { start: first.start, end: last.end },
    tap: (index) => select({ anchor: tapped ? anchor : index, head: index, tapped: !tapped }),
  }
}

interface WordPickerProps {
  text: string
  line: Span
  language: string
  initial?: Span | null
  question: string
  onPick: (span: Span) => void
  onCancel: () => void
}

export function WordPicker({
  text,
  line,
  language,
  initial,
  question,
  onPick,
  onCancel,
}: WordPickerProps): ReactNode {
  const { words, span, tap } = usePicker(text, line, language, initial)
  const confirm = (): void => span && onPick(span)
  useKeys({
    Enter: (event) => ((event.target as Element).closest('[data-cancel]') ? onCancel() : confirm()),
    Escape: onCancel,
  })
  return (
    <div
      role="group"
      aria-label={question}
      className="border-accent flex flex-col gap-2 rounded-md border p-3"
    >
      <p className="font-medium">{question}</p>
      <Passage language={language} className="text-lg leading-10">
        {words.flatMap((word, index) => [
          text.slice(words[index - 1]?.end ?? line.start, word.start),
          <button
            key={word.start}
            type="button"
            tabIndex={-1}
            aria-pressed={within(word, span!)}
            className="bg-wash aria-pressed:bg-highlight aria-pressed:border-ink min-w-7 rounded-sm border-b-2 border-transparent px-1 leading-8"
            onClick={() => tap(index)}
          >
            {textOf(text, word)}
          </button>,
        ])}
        {text.slice(words.at(-1)?.end ?? line.start, line.end)}
      </Passage>
      <p className="text-muted text-xs">
        Tap the first word, then the last. Or move with <Key>←</Key> <Key>→</Key>, holding <Key>Shift</Key> to
        take more.
      </p>
      <div className="bg-surface sticky bottom-0 -mb-2 flex gap-2 py-2">
        <Button look="primary" className="min-h-11 min-w-0 flex-1" disabled={!span} onClick={confirm}>
          <span aria-live="polite" className="truncate">
            Use “<bdi>{span && textOf(text, span)}</bdi>”
          </span>
          <Key>Enter</Key>
        </Button>
        <Button data-cancel className="min-h-11" onClick={onCancel}>
          Cancel <Key>Esc</Key>
        </Button>
      </div>
    </div>
  )
}
