import { useEffect, useRef } from 'react'

/** Times each item while it is on the screen. Gives a function that takes the current one's time since it was last taken. */
export function useStopwatch(key: string | undefined): () => number {
  const totals = useRef(new Map<string | undefined, number>())
  const lap = useRef(() => {})
  useEffect(() => {
    let since = document.hidden ? undefined : performance.now()
    const add = (): void => {
      const now = performance.now()
      totals.current.set(key, (totals.current.get(key) ?? 0) + now - (since ?? now))
      since = document.hidden ? undefined : now
    }
    lap.current = add
    document.addEventListener('visibilitychange', add)
    return () => {
      add()
      document.removeEventListener('visibilitychange', add)
    }
  }, [key])
  return () => {
    lap.current()
    const milliseconds = Math.round(totals.current.get(key) ?? 0)
    totals.current.delete(key)
    return milliseconds
  }
}
