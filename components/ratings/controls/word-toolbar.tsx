import { clsx } from 'clsx'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { Passage } from '@/components/ui/passage.tsx'
import type { ShownText } from '@/lib/ratings/campaign.ts'
import { type Piece, piecesOf, type Stretch } from '@/lib/ratings/spans.ts'
import { type Layer, MarkedText } from '../marked-text.tsx'
import { SEVERITY_STYLES } from '../severity.ts'
import { useDrag } from './use-drag.ts'

export const SELECTED = { className: 'bg-accent/25', isFill: true }

interface WordToolbarProps {
  label: string
  side: ShownText
  /** The text, cut into what can be tapped. */
  pieces: readonly Piece[]
  layers: readonly Layer[]
  onTap: (piece: Piece) => void
  /** After a drag, or Enter on several words. */
  onStretch: (stretch: Stretch) => void
  /** Is told what the keyboard is on, and then shows that itself. */
  onCursor?: (stretch: Stretch) => void
}

const across = (one: Stretch, other: Stretch): Stretch => ({
  start: Math.min(one.start, other.start),
  end: Math.max(one.end, other.end),
})

/** The stretch with the whole of the words at its ends. */
function wholeWords(text: string, { start, end }: Stretch): Stretch {
  const touched = piecesOf(text, []).filter((piece) => piece.start < end && start < piece.end)
  return { start: touched[0]!.start, end: touched.at(-1)!.end }
}

/** A text whose words are picked by tapping, by dragging, or with the arrow keys and Enter. */
export function WordToolbar({
  label,
  side: { text, language },
  pieces,
  layers,
  onTap,
  onStretch,
  onCursor,
}: WordToolbarProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  // Where the keyboard is, and where Shift began to take more.
  const [cursor, setCursor] = useState<{ at: number; anchor?: Stretch }>()
  const drag = useDrag(frame, (stretch) => wholeWords(text, stretch), onStretch)
  const stops = pieces.filter(({ kind }) => kind !== 'gap')
  const current = stops.find(({ end }) => end > (cursor?.at ?? 0))
  const taken = cursor?.anchor && current && across(cursor.anchor, current)
  const lit = drag.stretch ?? (onCursor ? undefined : taken)

  // Marking several words replaces the element that had the focus.
  useEffect(() => {
    if (cursor) frame.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
  }, [cursor])

  const onKeyDown = (event: KeyboardEvent, piece: Piece): void => {
    const forward = getComputedStyle(frame.current!).direction === 'rtl' ? -1 : 1
    const step = { ArrowRight: forward, ArrowLeft: -forward }[event.key]
    if (step) {
      const next = stops[stops.indexOf(piece) + step] ?? piece
      const anchor = event.shiftKey ? (cursor?.anchor ?? piece) : undefined
      setCursor({ at: next.start, anchor })
      onCursor?.(across(anchor ?? next, next))
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (taken) onStretch(taken)
      else onTap(piece)
      setCursor({ at: piece.start })
    } else return
    event.preventDefault()
    event.stopPropagation()
  }

  const all = lit ? [...layers, { ...lit, ...SELECTED }] : layers
  const shown = ({ start, text }: Piece): ReactNode => <MarkedText text={text} offset={start} layers={all} />

  return (
    <>
      <Passage language={language} className="sr-only select-none">
        {text}
      </Passage>
      <Passage
        ref={frame}
        language={language}
        role="toolbar"
        aria-label={label}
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
              onClick={() => onTap(piece)}
              onFocus={({ target, relatedTarget }) => {
                const isArrival = target.matches(':focus-visible') && !frame.current!.contains(relatedTarget)
                if (isArrival) onCursor?.(piece)
              }}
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
