import { clsx } from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import { OnceButton } from './once-button.tsx'

const LOOKS = {
  plain: 'border-edge/60 bg-surface hover:bg-wash aria-pressed:border-accent aria-pressed:bg-accent-wash',
  primary: 'border-accent bg-accent text-paper font-medium hover:opacity-90',
  quiet:
    'border-transparent text-muted hover:bg-wash hover:text-ink aria-pressed:bg-accent-wash aria-pressed:text-ink',
  danger: 'border-bad/60 bg-surface text-bad hover:bg-bad-wash',
}

export type ButtonLook = keyof typeof LOOKS

/** For a link that should look like a button. */
export function buttonClass(look: ButtonLook = 'plain'): string {
  return clsx(
    'inline-flex min-h-8 items-center justify-center gap-1.5 rounded-md border px-2.5 whitespace-nowrap',
    'disabled:pointer-events-none disabled:opacity-50 [&>svg]:size-4 [&>svg]:shrink-0',
    LOOKS[look],
  )
}

interface ButtonProps extends ComponentProps<'button'> {
  look?: ButtonLook
  /** Ignores the second click of a double click or tap. A button that sends a form always does. */
  once?: boolean
}

export function Button({
  look,
  className,
  type = 'button',
  once = type === 'submit',
  ...props
}: ButtonProps): ReactNode {
  const Element = once ? OnceButton : 'button'
  return <Element type={type} className={clsx(buttonClass(look), className)} {...props} />
}

export function Key({ children }: { children: ReactNode }): ReactNode {
  return <kbd className="rounded border border-current/30 px-1 font-sans text-xs">{children}</kbd>
}
