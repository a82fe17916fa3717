import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { useKeys } from '@/components/ui/use-keys.ts'
import { MAX_COMMENT_LENGTH } from '@/lib/ratings/campaign.ts'

const PAUSE_MS = 1000

interface CommentBoxProps {
  comment: string
  onChange: (comment: string) => void
}

/** Hands over its text at a pause in typing, and whenever the person turns to something else. */
export function CommentBox({ comment, onChange }: CommentBoxProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null)
  const focus = (): void => box.current?.focus()
  useKeys({ c: focus })
  const [draft, setDraft] = useState<string>()
  const handOver = (): void => {
    if (draft !== undefined && draft !== comment && (draft.trim() || comment)) onChange(draft)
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
  return (
    <textarea
      ref={box}
      dir="auto"
      rows={1}
      aria-label="Comment"
      aria-keyshortcuts="C"
      placeholder="Comment (C, then Esc)"
      // Phones zoom in on a field whose text is smaller than 16 pixels.
      className="control field-sizing-content scroll-mb-56 w-full py-2 text-base placeholder:text-sm"
      maxLength={MAX_COMMENT_LENGTH}
      value={draft ?? comment}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={handOver}
      onKeyDown={({ key, nativeEvent, currentTarget }) => {
        if (key === 'Escape' && !nativeEvent.isComposing) currentTarget.blur()
      }}
    />
  )
}
