import type { ReactNode } from 'react'
import { Providers } from '@/components/ui/providers.tsx'
import { SiteHeader } from '@/components/ui/site-header.tsx'

export default function OwnerLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Providers>
      <div className="flex h-dvh flex-col">
        <SiteHeader />
        <main className="relative min-h-0 flex-1 overflow-y-auto">{children}</main>
      </div>
    </Providers>
  )
}
