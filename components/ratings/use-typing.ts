import { type ComponentProps, useEffect, useEffectEvent, useState } from 'react'

const PAUSE_MS = 1000

/** For a text box that hands over its text at a pause in typing, and whenever the person turns to something else. */
export function useTyping(
  text: string,
  onChange: (text: string) => void,
): Pick<ComponentProps<'textarea'>, 'value' | 'onChange' | 'onBlur' | 'onKeyDown'> {
  const [draft, setDraft] = useState<string>()
  const handOver = (): void => {
    if (draft !== undefined && draft !== text && (draft.trim() || text)) onChange(draft)
    setDraft(undefined)
  }
  const handOverLater = useEffectEvent(handOver)
  useEffect(() => {
    if (draft === undefined) return
    const listener = (): void => handOverLater()
    const timer = setTimeout(listener, PAUSE_MS)
    window.addEventListener('pagehide', listener)
    return () => {
      clearTimeout(timer)
      window.removeEventListener('pagehide', listener)
    }
  }, [draft])
  return {
    value: draft ?? text,
    onChange: (event) => setDraft(event.target.value),
    onBlur: handOver,
    onKeyDown: ({ key, nativeEvent, currentTarget }) => {
      if (key === 'Escape' && !nativeEvent.isComposing) currentTarget.blur()
    },
  }
}
