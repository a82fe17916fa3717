import { type RefObject, useLayoutEffect } from 'react'

/** The height of a heading that sticks to the frame's top. */
const COVERED_PX = 32
const SETTLING_MS = 3000
const USER_MOVES = ['wheel', 'touchmove', 'pointerdown', 'keydown']

function isInSight(element: Element, frame: Element): boolean {
  const [box, within] = [element.getBoundingClientRect(), frame.getBoundingClientRect()]
  return box.top >= within.top + COVERED_PX && box.bottom <= Math.min(within.bottom, innerHeight)
}

function reveal(frame: Element, column?: string): void {
  const inColumn = `[data-column="${CSS.escape(column ?? '')}"]`
  const line = frame.querySelector('[aria-current=location]')
  const cell = (line ?? frame).querySelector(inColumn)
  const detail = (cell ?? line ?? frame).querySelector('mark') ?? cell
  if (line && !isInSight(line, frame)) line.scrollIntoView({ block: 'start', inline: 'nearest' })
  // A line may be taller or wider than the screen, as six languages are on a phone.
  const block = !detail || isInSight(detail, frame) ? 'nearest' : detail === cell ? 'start' : 'center'
  detail?.scrollIntoView({ block, inline: 'nearest' })
}

/**
 * Brings the current line of a scrolling frame into sight whenever `place` changes, and in it the match in `column`.
 * It then holds it there until the user moves, since lines change height as they are laid out and as fonts arrive.
 */
export function useReveal(frame: RefObject<HTMLElement | null>, place: unknown, column?: string): void {
  useLayoutEffect(() => {
    const element = frame.current
    if (!element || !place) return
    const observer = new ResizeObserver(() => reveal(element, column))
    for (const watched of [element, ...element.children]) observer.observe(watched)
    const released = new AbortController()
    const signal = AbortSignal.any([released.signal, AbortSignal.timeout(SETTLING_MS)])
    signal.addEventListener('abort', () => observer.disconnect())
    for (const type of USER_MOVES) addEventListener(type, () => released.abort(), { signal, passive: true })
    return () => released.abort()
  }, [frame, place, column])
}
