import { type ComponentProps, type PointerEvent, type RefObject, useEffect, useRef, useState } from 'react'
import { codePoints, type Stretch } from '@/lib/ratings/spans.ts'

/** How far a press may slip and still be a tap. */
const SLOP_PIXELS = 8

interface Point {
  pageX: number
  pageY: number
}

/** A character as it is drawn, in the page's coordinates. */
interface Glyph extends Stretch {
  box: DOMRect
}

function glyphsIn(element: HTMLElement): Glyph[] {
  const segmenter = new Intl.Segmenter()
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  const glyphs: Glyph[] = []
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { segment, index } of segmenter.segment(node.textContent!)) {
      range.setStart(node, index)
      range.setEnd(node, index + segment.length)
      const { x, y, width, height } = range.getBoundingClientRect()
      const start = glyphs.at(-1)?.end ?? 0
      const box = new DOMRect(x + window.scrollX, y + window.scrollY, width, height)
      glyphs.push({ start, end: start + codePoints(segment), box })
    }
  }
  return glyphs
}

/** The nearest glyph on the nearest line. */
function glyphAt(glyphs: readonly Glyph[], { pageX, pageY }: Point): Glyph {
  const distance = ({ box }: Glyph): number =>
    Math.max(0, box.left - pageX, pageX - box.right) +
    1000 * Math.floor(Math.max(0, box.top - pageY, pageY - box.bottom) / 4)
  return glyphs.reduce((best, glyph) => (distance(glyph) < distance(best) ? glyph : best))
}

interface Drag {
  /** What is being dragged over. */
  stretch?: Stretch
  /** For the frame, which holds the text and nothing else. */
  handlers: ComponentProps<'div'>
}

/**
 * Dragging over a text, by mouse or finger. It goes by where the characters are drawn, since a browser's own selection
 * does not follow a finger, nor start inside a button. A finger covers letters, so `widen` is applied to its stretch.
 */
export function useDrag(
  frame: RefObject<HTMLElement | null>,
  widen: (stretch: Stretch) => Stretch,
  onDrop: (stretch: Stretch) => void,
): Drag {
  const press = useRef<{ from: Point; glyphs?: Glyph[] }>(undefined)
  const hasDragged = useRef(false)
  const [stretch, setStretch] = useState<Stretch>()

  // Left to the browser, a quick drag becomes a fling, and the next tap is spent on stopping it.
  useEffect(() => {
    const element = frame.current!
    const claim = (event: TouchEvent): unknown =>
      hasDragged.current && event.cancelable && event.preventDefault()
    element.addEventListener('touchmove', claim, { passive: false })
    return () => element.removeEventListener('touchmove', claim)
  }, [frame])

  const follow = (event: PointerEvent<HTMLElement>): Stretch | undefined => {
    if (!press.current || !event.isPrimary) return undefined
    const { from } = press.current
    if (!hasDragged.current) {
      const [across, down] = [Math.abs(event.pageX - from.pageX), Math.abs(event.pageY - from.pageY)]
      const scrolls = event.pointerType !== 'mouse' && down > across
      if (scrolls || Math.hypot(across, down) < SLOP_PIXELS) return undefined
      hasDragged.current = true
      event.currentTarget.setPointerCapture(event.pointerId)
    }
    const glyphs = (press.current.glyphs ??= glyphsIn(event.currentTarget))
    if (glyphs.length === 0) return undefined
    const [first, last] = [glyphAt(glyphs, from), glyphAt(glyphs, event)]
    const covered = { start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) }
    return event.pointerType === 'touch' ? widen(covered) : covered
  }
  const stop = (): void => {
    press.current = undefined
    setStretch(undefined)
  }
  return {
    stretch,
    handlers: {
      onPointerDown: ({ button, isPrimary, pageX, pageY }) => {
        hasDragged.current = false
        press.current = button === 0 && isPrimary ? { from: { pageX, pageY } } : undefined
      },
      // A button that was let go outside the text leaves no press behind.
      onPointerMove: (event) => (event.buttons === 0 ? stop() : setStretch(follow(event))),
      onPointerUp: (event) => {
        const dropped = follow(event)
        stop()
        if (dropped) onDrop(dropped)
      },
      onPointerCancel: stop,
      // A drag within one word ends in a click on it.
      onClickCapture: (event) => hasDragged.current && event.detail > 0 && event.stopPropagation(),
    },
  }
}
