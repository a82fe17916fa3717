'use client'

import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'

// A dataset never changes under its hash, and the server is often this machine, which needs no network.
const queries = {
  staleTime: Infinity,
  retry: false,
  networkMode: 'always',
  structuralSharing: false,
} as const

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(
    () => new QueryClient({ defaultOptions: { queries, mutations: { networkMode: 'always' } } }),
  )
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>
}
