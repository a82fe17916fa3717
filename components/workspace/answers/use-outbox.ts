import { useEffect, useState, useSyncExternalStore } from 'react'
import { callApi } from '@/lib/base/api.ts'
import type { Snapshot } from '@/lib/workspace/answers/answer.ts'
import { Outbox, type OutboxState } from '@/lib/workspace/answers/outbox.ts'
import { AnswerStorage } from '@/lib/workspace/answers/storage.ts'
import { keepPageOffline } from './offline.ts'

const RETRY_MS = 3000
const TIME_OUT_MS = 20_000

export interface Answers<Value> extends OutboxState<Value> {
  /** Returns at once. */
  record: (key: string, value: Value) => void
}

/** A person's answers. `path` is the route that calls `receiveAnswers`; `snapshot` comes from `readAnswers`. */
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
    document.addEventListener('visibilitychange', outbox.deliver, { signal })
    const retry = setInterval(() => (outbox.hasUnsent || outbox.state.offline) && outbox.deliver(), RETRY_MS)
    return () => {
      listening.abort()
      clearInterval(retry)
    }
  }, [outbox, storage])

  return { ...state, record: outbox.record }
}
