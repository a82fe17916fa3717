import { clsx } from 'clsx'
import { type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { AnswerBar } from '@/components/workspace/answers/answer-bar.tsx'
import { onKey, onSingleClick } from '@/components/workspace/answers/presses.ts'
import { textAttributes } from '@/lib/base/languages.ts'
import { overlap, sameSpan, shifted, type Span, textOf, within, wordsOf } from '@/lib/base/words.ts'
import type { ReviewedChunk } from '@/lib/gloss/review/verdicts.ts'
import type { Line } from '../term-text.tsx'
import { LinePanes } from './line-panes.tsx'

interface Picker {
  words: Span[]
  /** Undefined on a line without words. */
  span?: Span
  /** The word last moved to. */
  head: number
  tap: (index: number) => void
}

/** A run of words in a line, chosen by two taps or by the arrow keys. */
function usePicker(text: string, line: Span, language: string, initial?: Span): Picker {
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
    head,
    span: first && last && { start: first.start, end: last.end },
    tap: (index) => select({ anchor: tapped ? anchor : index, head: index, tapped: !tapped }),
  }
}

function PickableWords({
  text,
  line,
  language,
  picker,
}: {
  text: string
  line: Span
  language: string
  picker: Picker
}): ReactNode {
  const { words, span, head, tap } = picker
  return (
    <Passage language={language} className="text-base leading-10 sm:text-lg">
      {words.flatMap((word, index) => [
        text.slice(words[index - 1]?.end ?? line.start, word.start),
        <button
          key={word.start}
          type="button"
          tabIndex={-1}
          aria-pressed={within(word, span!)}
          data-lit={index === head || undefined}
          className="bg-wash aria-pressed:bg-highlight aria-pressed:border-ink min-w-7 touch-manipulation rounded-sm border-b-2 border-transparent px-1 leading-8"
          onClick={() => tap(index)}
        >
          {textOf(text, word)}
        </button>,
      ])}
      {text.slice(words.at(-1)?.end ?? line.start, line.end)}
    </Passage>
  )
}

/** Which side the reviewer is choosing words on. The Twi is chosen for a phrase. */
export type Picking =
  | { side: 'english'; english?: undefined; initial?: undefined }
  | { side: 'twi'; english: Span; initial?: Span }

interface WordPickerProps {
  chunk: ReviewedChunk
  line: Line
  language: string
  picking: Picking
  onPick: (span: Span) => void
  onCancel: () => void
}

export function WordPicker({ chunk, line, language, picking, onPick, onCancel }: WordPickerProps): ReactNode {
  const { side, english, initial } = picking
  const code = side === 'twi' ? language : 'en'
  const picker = usePicker(chunk[side], line[side], code, initial)
  const { span } = picker
  const confirm = (): void => span && onPick(span)
  useKeys({
    // Enter on a control that has the focus presses that control.
    ...onKey('Enter', () => {
      const control = document.activeElement?.closest<HTMLElement>('a, button:not([aria-pressed])')
      return control ? control.click() : confirm()
    }),
    Escape: onCancel,
  })
  const phrase = english ?? span
  const losers = line.terms
    .filter(
      (term) => term.bracketed && span && !sameSpan(term.english, phrase!) && overlap(term[side]!, span),
    )
    .map((term) => `“${textOf(chunk.english, term.english)}”`)
  const question = english
    ? `Which words translate “${textOf(chunk.english, english)}”?`
    : 'Which English words are the term?'
  const words = <PickableWords text={chunk[side]} line={line[side]} language={code} picker={picker} />
  return (
    <>
      <LinePanes
        language={language}
        heading={<p className="text-base font-medium">{question}</p>}
        english={
          english ? (
            <Passage language="en" className="sm:text-lg sm:leading-9">
              {chunk.english.slice(line.english.start, english.start)}
              <mark data-lit className="bg-highlight text-ink rounded-sm">
                {textOf(chunk.english, english)}
              </mark>
              {chunk.english.slice(english.end, line.english.end)}
            </Passage>
          ) : (
            words
          )
        }
        twi={
          english ? (
            words
          ) : (
            <Passage language={language} className="sm:text-lg sm:leading-9">
              {textOf(chunk.twi, line.twi)}
            </Passage>
          )
        }
      />
      <AnswerBar aria-label={question}>
        <p role="status" className={clsx('truncate text-xs', losers.length > 0 ? 'text-warn' : 'text-muted')}>
          {losers.length > 0 ? (
            `This takes the brackets from ${losers.join(' and ')}.`
          ) : (
            <>
              Tap the first word, then the last.
              <span className="max-sm:hidden"> Or use the arrows, with Shift to take more.</span>
            </>
          )}
        </p>
        <div className="flex gap-2">
          <Button
            look="primary"
            className="min-h-11 min-w-0 flex-1"
            disabled={!span}
            onClick={onSingleClick(confirm)}
          >
            <span aria-live="polite" className="truncate">
              Use “<bdi>{span && textOf(chunk[side], span)}</bdi>”
            </span>
            <Key>Enter</Key>
          </Button>
          <Button className="min-h-11" onClick={onSingleClick(onCancel)}>
            Cancel <Key>Esc</Key>
          </Button>
        </div>
      </AnswerBar>
    </>
  )
}
