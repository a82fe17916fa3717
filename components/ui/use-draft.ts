import { type SetStateAction, useCallback, useMemo, useSyncExternalStore } from 'react'

const PREFIX = 'hexapla-draft:'

/** As JSON. It stands in for the browser's storage where that is full or turned off. */
const drafts = new Map<string, string | null>()
const listeners = new Set<() => void>()

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function read(key: string): string | null {
  try {
    if (!drafts.has(key)) drafts.set(key, sessionStorage.getItem(PREFIX + key))
  } catch {
    return null
  }
  return drafts.get(key) ?? null
}

const parse = <Value>(json: string | undefined): Value => (json && JSON.parse(json)) as Value

/** Sets a draft from outside a component. Undefined clears it. */
export function saveDraft(key: string, value: unknown): void {
  const json = value === undefined ? null : JSON.stringify(value)
  drafts.set(key, json)
  for (const listener of listeners) listener()
  try {
    sessionStorage.removeItem(PREFIX + key)
    if (json !== null) sessionStorage.setItem(PREFIX + key, json)
  } catch {
    // The draft then lasts until the page is reloaded.
  }
}

export function readDraft<Value>(key: string): Value | undefined {
  return parse(read(key) ?? undefined)
}

/**
 * Like `useState`, but the value outlives a visit to another page, Back and a reload, until the browser's tab is
 * closed. It must be JSON. The server's rendering has `initial`.
 */
export function useDraft<Value>(
  key: string,
  initial: Value,
): [value: Value, set: (next: SetStateAction<Value>) => void, clear: () => void] {
  const json = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  )
  const initialJson = JSON.stringify(initial) as string | undefined
  const value = useMemo(() => parse<Value>(json ?? initialJson), [json, initialJson])
  const set = useCallback(
    (next: SetStateAction<Value>) =>
      saveDraft(key, next instanceof Function ? next(parse<Value>(read(key) ?? initialJson)) : next),
    [key, initialJson],
  )
  return [value, set, useCallback(() => saveDraft(key, undefined), [key])]
}
