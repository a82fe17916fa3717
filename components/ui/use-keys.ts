import { useEffect, useEffectEvent } from 'react'
import { shortcutsOf } from './shortcuts.ts'

const TYPING = 'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])'

/**
 * Runs an action on its key, unless the person is typing or composing text. Keys are as in `event.key`, in either
 * case, and work on any layout.
 */
export function useKeys(actions: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = event.isComposing || (event.target instanceof Element && event.target.closest(TYPING))
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return
    const byName = new Map(Object.entries(actions).map(([key, action]) => [key.toLowerCase(), action]))
    const action = shortcutsOf(event)
      .map((name) => byName.get(name))
      .find(Boolean)
    if (!action) return
    event.preventDefault()
    action(event)
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event)
    window.addEventListener('keydown', listener)
    return () => window.removeEventListener('keydown', listener)
  }, [])
}
