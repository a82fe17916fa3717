import { type MouseEvent as ReactMouseEvent, useEffect } from 'react'

/** A second press as soon and as near as this is the other half of a double click or tap. */
const ECHO = { ms: 500, pixels: 40 }

/** For `useKeys`. A held key would answer items unread. */
export function onKey(key: string, action: () => void): Record<string, (event: KeyboardEvent) => void> {
  return {
    [key]: ({ repeat }) => {
      if (!repeat) action()
    },
  }
}

/** Swallows the second half of a double press, whatever has come to lie under it by then. */
function swallowEcho(first: MouseEvent): void {
  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  let isEcho = false
  const judge = ({ timeStamp, clientX, clientY }: PointerEvent): void => {
    // The events' own times count, since a slow phone handles them late.
    const isSoon = timeStamp - first.timeStamp < ECHO.ms
    if (!isSoon || Math.hypot(clientX - first.clientX, clientY - first.clientY) > ECHO.pixels)
      listening.abort()
    else isEcho = true
  }
  const swallow = (event: MouseEvent): void => {
    if (!isEcho || event.detail === 0) return
    event.preventDefault()
    event.stopImmediatePropagation()
    if (event.type === 'click') isEcho = false
  }
  window.addEventListener('pointerdown', judge, options)
  window.addEventListener('mousedown', swallow, options)
  window.addEventListener('click', swallow, options)
}

/** For the `onClick` of a button that answers, or that puts another in its place. */
export function onSingleClick(action: () => void): (event: ReactMouseEvent) => void {
  return ({ detail, nativeEvent }) => {
    // A key makes a click with no count.
    if (detail > 0) swallowEcho(nativeEvent)
    action()
  }
}

/** For a page of answers: a held Enter presses once, and Space does not press the button that was last clicked. */
export function usePressGuard(): void {
  useEffect(() => {
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    const ignoreHeld = (event: KeyboardEvent): void => {
      const presses = event.key === 'Enter' || (event.key === ' ' && event.target !== document.body)
      if (!presses || !event.repeat || event.target instanceof HTMLTextAreaElement) return
      event.preventDefault()
      event.stopPropagation()
    }
    const leaveButton = ({ detail }: MouseEvent): void => {
      const focused = document.activeElement as HTMLElement | null
      if (detail > 0 && focused?.matches('button, [role=button]')) focused.blur()
    }
    window.addEventListener('keydown', ignoreHeld, options)
    window.addEventListener('click', leaveButton, options)
    return () => listening.abort()
  }, [])
}
