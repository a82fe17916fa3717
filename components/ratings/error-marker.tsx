import { clsx } from 'clsx'
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { Passage } from '@/components/ui/passage.tsx'
import type { ErrorSpan, ShownText } from '@/lib/ratings/campaign.ts'
import { markStretch, type Piece, piecesOf, type Stretch, tapPiece } from '@/lib/ratings/spans.ts'
import { SEVERITY_STYLES } from './severity.ts'
import { useDrag } from './use-drag.ts'

interface ErrorMarkerProps {
  side: ShownText
  spans: readonly ErrorSpan[]
  onChange: (spans: ErrorSpan[]) => void
}

/** The stretch with the whole of the words at its ends. */
function wholeWords(text: string, { start, end }: Stretch): Stretch {
  const touched = piecesOf(text, []).filter((piece) => piece.start < end && start < piece.end)
  return { start: touched[0]!.start, end: touched.at(-1)!.end }
}

/** A translation in which errors are marked by tapping words, by dragging, or with the arrow keys and Enter. */
export function ErrorMarker({ side: { text, language }, spans, onChange }: ErrorMarkerProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  // Where the keyboard is, and where Shift began to take more.
  const [cursor, setCursor] = useState<{ at: number; anchor?: Stretch }>()
  const mark = (stretch: Stretch): void => onChange(markStretch(text, spans, stretch))
  const drag = useDrag(frame, (stretch) => wholeWords(text, stretch), mark)
  const pieces = useMemo(() => piecesOf(text, spans), [text, spans])
  const stops = pieces.filter(({ kind }) => kind !== 'gap')
  const current = stops.find(({ end }) => end > (cursor?.at ?? 0))
  const taken =
    cursor?.anchor && current
      ? { start: Math.min(cursor.anchor.start, current.start), end: Math.max(cursor.anchor.end, current.end) }
      : undefined
  const lit = drag.stretch ?? taken

  // Marking several words replaces the element that had the focus.
  useEffect(() => {
    if (cursor) frame.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
  }, [cursor])

  const onKeyDown = (event: KeyboardEvent, piece: Piece): void => {
    const forward = getComputedStyle(frame.current!).direction === 'rtl' ? -1 : 1
    const step = { ArrowRight: forward, ArrowLeft: -forward }[event.key]
    if (step) {
      const { start } = stops[stops.indexOf(piece) + step] ?? piece
      setCursor({ at: start, anchor: event.shiftKey ? (cursor?.anchor ?? piece) : undefined })
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (taken) mark(taken)
      else onChange(tapPiece(spans, piece))
      setCursor({ at: piece.start })
    } else return
    event.preventDefault()
    event.stopPropagation()
  }

  const shown = ({ start, text }: Piece): ReactNode => {
    if (!lit) return text
    const characters = [...text]
    const [from, to] = [Math.max(0, lit.start - start), Math.max(0, lit.end - start)]
    return (
      <>
        {characters.slice(0, from).join('')}
        <span className="bg-accent/25">{characters.slice(from, to).join('')}</span>
        {characters.slice(to).join('')}
      </>
    )
  }

  return (
    <>
      <Passage language={language} className="sr-only select-none">
        {text}
      </Passage>
      <Passage
        ref={frame}
        language={language}
        role="toolbar"
        aria-label="Words to mark as errors"
        // A finger that starts up or down scrolls, and one that starts sideways marks.
        className="touch-pan-y touch-pinch-zoom text-lg leading-loose! select-none"
        {...drag.handlers}
      >
        {pieces.map((piece) => {
          const { start, text, kind } = piece
          if (kind === 'gap') return <span key={start}>{shown(piece)}</span>
          return (
            <span
              key={start}
              role="button"
              tabIndex={piece === current ? 0 : -1}
              aria-label={kind === 'word' ? undefined : `${text}, ${kind} error`}
              className={clsx(
                'cursor-pointer scroll-mt-12 scroll-mb-56 rounded-xs',
                kind === 'word' ? 'hover:bg-wash' : SEVERITY_STYLES[kind],
              )}
              onClick={() => onChange(tapPiece(spans, piece))}
              onKeyDown={(event) => onKeyDown(event, piece)}
            >
              {shown(piece)}
            </span>
          )
        })}
      </Passage>
    </>
  )
}
