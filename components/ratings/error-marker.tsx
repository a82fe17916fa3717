import { clsx } from 'clsx'
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react'
import { Passage } from '@/components/ui/passage.tsx'
import type { ErrorSpan, ShownText } from '@/lib/ratings/campaign.ts'
import { codePoints, markStretch, type Piece, piecesOf, tapPiece } from '@/lib/ratings/spans.ts'
import { SEVERITY_STYLES } from './severity.ts'

interface ErrorMarkerProps {
  side: ShownText
  spans: readonly ErrorSpan[]
  onChange: (spans: ErrorSpan[]) => void
}

/** The part of `element` that is selected, in code points, without the spaces at its ends. */
function selectedStretch(element: HTMLElement): { start: number; end: number } | undefined {
  const selection = window.getSelection()
  if (!selection?.rangeCount) return undefined
  const selected = selection.getRangeAt(0)
  const lengthUpTo = (node: Node, offset: number): number => {
    const range = document.createRange()
    range.setStart(element, 0)
    range.setEnd(node, offset)
    return range.toString().length
  }
  const text = element.textContent
  const from = lengthUpTo(selected.startContainer, selected.startOffset)
  const inside = text.slice(from, lengthUpTo(selected.endContainer, selected.endOffset))
  if (!inside.trim()) return undefined
  const start = codePoints(text.slice(0, from + inside.search(/\S/)))
  return { start, end: start + codePoints(inside.trim()) }
}

/** A translation in which errors are marked by tapping words, by dragging, or with the arrow keys and Enter. */
export function ErrorMarker({ side, spans, onChange }: ErrorMarkerProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const dragged = useRef(false)
  const [cursor, setCursor] = useState<number>()
  const pieces = useMemo(() => piecesOf(side.text, spans), [side.text, spans])
  const stops = pieces.filter(({ kind }) => kind !== 'gap')
  const current = stops.find(({ end }) => end > (cursor ?? 0))

  // Joining two marks replaces the element that had the focus.
  useEffect(() => {
    if (cursor !== undefined) frame.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
  }, [cursor, current?.start])

  const tap = (piece: Piece): void => {
    setCursor(piece.start)
    onChange(tapPiece(spans, pieces, piece))
  }
  const onClick = (piece: Piece): void => {
    // A drag within one word ends in a click on it.
    if (!dragged.current) tap(piece)
    dragged.current = false
  }
  const startDrag = (event: MouseEvent): void => {
    dragged.current = false
    // A double click selects a word, but here it is two taps.
    if (event.detail > 1) return event.preventDefault()
    const finish = (): void => {
      const stretch = frame.current && selectedStretch(frame.current)
      if (!stretch) return
      dragged.current = true
      window.getSelection()?.removeAllRanges()
      onChange(markStretch(spans, stretch))
    }
    window.addEventListener('mouseup', finish, { once: true })
  }
  const onKeyDown = (event: KeyboardEvent, piece: Piece): void => {
    const forward = getComputedStyle(frame.current!).direction === 'rtl' ? -1 : 1
    const step = { ArrowRight: forward, ArrowLeft: -forward }[event.key]
    if (step) setCursor((stops[stops.indexOf(piece) + step] ?? piece).start)
    else if (event.key === 'Enter' || event.key === ' ') tap(piece)
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <>
      <Passage language={side.language} className="sr-only select-none">
        {side.text}
      </Passage>
      <Passage
        ref={frame}
        language={side.language}
        role="toolbar"
        aria-label="Words to mark as errors"
        className="touch-manipulation text-lg leading-loose!"
        onMouseDown={startDrag}
      >
        {pieces.map((piece) => {
          const { start, text, kind } = piece
          if (kind === 'gap') return text
          return (
            <span
              key={start}
              role="button"
              tabIndex={piece === current ? 0 : -1}
              aria-label={kind === 'word' ? undefined : `${text}, ${kind} error`}
              className={clsx(
                'cursor-pointer rounded-xs',
                kind === 'word' ? 'hover:bg-wash' : SEVERITY_STYLES[kind],
              )}
              onClick={() => onClick(piece)}
              onKeyDown={(event) => onKeyDown(event, piece)}
            >
              {text}
            </span>
          )
        })}
      </Passage>
    </>
  )
}
