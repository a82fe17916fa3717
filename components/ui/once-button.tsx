'use client'

import type { ComponentProps, ReactNode } from 'react'

/** Ignores the second click of a double click or tap. */
export function OnceButton({ onClick, ...props }: ComponentProps<'button'>): ReactNode {
  return (
    <button {...props} onClick={(event) => (event.detail > 1 ? event.preventDefault() : onClick?.(event))} />
  )
}
