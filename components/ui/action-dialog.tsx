import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useEffect, useId, useRef } from 'react'
import { Button, type ButtonLook } from './button.tsx'
import { Notice } from './status.tsx'

interface ActionDialogProps {
  title: string
  action: string
  look: ButtonLook
  /** While what the user must read first is loading. */
  disabled?: boolean
  onConfirm: (form: FormData) => Promise<void>
  onClose: () => void
  children: ReactNode
}

/** Asks before an action, and stays open with the cause if it fails. */
export function ActionDialog({
  title,
  action,
  look,
  disabled,
  onConfirm,
  onClose,
  children,
}: ActionDialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  const close = (): void => dialog.current?.close()
  // A second press can come before the button is drawn as disabled.
  const isSending = useRef(false)
  const { mutate, error, isPending } = useMutation({
    mutationFn: onConfirm,
    onSuccess: close,
    onSettled: () => void (isSending.current = false),
  })
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      className="bg-surface text-ink m-auto w-md max-w-[calc(100vw-2rem)] rounded-lg border p-5 text-sm shadow-xl backdrop:bg-[rgb(0_0_0/0.4)]"
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault()
          if (isSending.current) return
          isSending.current = true
          mutate(new FormData(event.currentTarget))
        }}
      >
        <h2 id={heading} className="font-serif text-lg font-semibold wrap-anywhere">
          {title}
        </h2>
        {children}
        {error && <Notice tone="bad">{error.message}</Notice>}
        <div className="flex justify-end gap-2">
          <Button once onClick={close}>
            Cancel
          </Button>
          <Button type="submit" look={look} disabled={disabled || isPending}>
            {action}
          </Button>
        </div>
      </form>
    </dialog>
  )
}
