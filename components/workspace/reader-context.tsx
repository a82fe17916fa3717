'use client'

import { createContext, type ReactNode, useContext } from 'react'

const IsReader = createContext(false)

/** Shows the pages within as they are for someone who can only read. */
export function AsReader({ children }: { children: ReactNode }): ReactNode {
  return <IsReader value>{children}</IsReader>
}

export const useIsReader = (): boolean => useContext(IsReader)

/** For a control that a reader could not use. It keeps no secret: the server must not send a reader any. */
export function OwnerOnly({ children }: { children: ReactNode }): ReactNode {
  return useIsReader() ? null : children
}
