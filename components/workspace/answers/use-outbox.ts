import { useEffect, useState, useSyncExternalStore } from 'react'
import { callApi } from '@/lib/base/api.ts'
import { type Answer, isEmpty, type Snapshot, standingAnswers } from '@/lib/workspace/answers/answer.ts'
import { Outbox, type OutboxState } from '@/lib/workspace/answers/outbox.ts'
import { AnswerStorage } from '@/lib/workspace/answers/storage.ts'
import { keepPageOffline } from './offline.ts'
import { usePressGuard } from './presses.ts'

const RETRY_MS = 3000
/** How often a page in view asks for news: of another device's answers, a closing, or a restored backup. */
const NEWS_MS = 10_000
const TIME_OUT_MS = 20_000

export interface Answers<Value> extends OutboxState<Value> {
  /** Returns at once. With `fields`, only those fields of the value are changed. */
  record: (key: string, value: Value, fields?: string[]) => void
}

/** A person's answers. `path` is the route that calls `receiveAnswers`; `snapshot` comes from `readHistory`. */
export function useOutbox<Value>(path: string, snapshot: Snapshot<Value>): Answers<Value> {
  const [storage] = useState(() => new AnswerStorage<Value>(() => window.localStorage, path))
  const [outbox] = useState(
    () =>
      new Outbox(snapshot, storage, (body) =>
        callApi(path, { body, signal: AbortSignal.timeout(TIME_OUT_MS) }),
      ),
  )
  const current = (): OutboxState<Value> => outbox.state
  const state = useSyncExternalStore(outbox.subscribe, current, current)
  usePressGuard()

  useEffect(() => {
    outbox.restore()
    void outbox.deliver()
    const listening = new AbortController()
    const { signal } = listening
    // A browser may forbid it, and the answers are safe without.
    keepPageOffline(signal).catch(() => {})
    const adopt = (event: StorageEvent): void => {
      const answer = storage.from(event)
      if (answer) outbox.adopt(answer)
    }
    const warnOfLoss = (event: Event): void => {
      if (outbox.state.fragile && outbox.hasUnsent) event.preventDefault()
    }
    window.addEventListener('storage', adopt, { signal })
    window.addEventListener('beforeunload', warnOfLoss, { signal })
    window.addEventListener('online', outbox.deliver, { signal })
    window.addEventListener('focus', outbox.deliver, { signal })
    document.addEventListener('visibilitychange', outbox.deliver, { signal })
    const isHeldUp = ({ offline, closed } = outbox.state): boolean => offline || (closed && !document.hidden)
    const timers = [
      setInterval(() => (outbox.hasUnsent || isHeldUp()) && outbox.deliver(), RETRY_MS),
      setInterval(() => document.hidden || outbox.deliver(), NEWS_MS),
    ]
    return () => {
      listening.abort()
      timers.forEach(clearInterval)
    }
  }, [outbox, storage])

  return { ...state, record: outbox.record }
}

/** Stands in for `useOutbox` in the owner's preview. Its answers go no further than the page. */
export function usePreview<Value>(): Answers<Value> {
  const [history, setHistory] = useState<Answer<Value>[]>([])
  const ready = useSyncExternalStore(
    () => () => {},
    () => true,
    () => false,
  )
  usePressGuard()
  const standing = [...standingAnswers(history).values()].filter((answer) => !isEmpty(answer))
  return {
    entries: new Map(standing.map((answer) => [answer.key, { ...answer, status: 'saved' }])),
    ready,
    offline: false,
    closed: false,
    fragile: false,
    record: (key, value, fields) =>
      setHistory((earlier) => [...earlier, { id: '', key, value, fields, madeAt: earlier.length }]),
  }
}
