import { type ReactNode, useRef } from 'react'
import { useKeys } from '@/components/ui/use-keys.ts'
import { MAX_COMMENT_LENGTH } from '@/lib/ratings/campaign.ts'
import { useTyping } from './use-typing.ts'

interface CommentBoxProps {
  comment: string
  onChange: (comment: string) => void
}

export function CommentBox({ comment, onChange }: CommentBoxProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null)
  const focus = (): void => box.current?.focus()
  useKeys({ c: focus })
  const typing = useTyping(comment, onChange)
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
      {...typing}
    />
  )
}
