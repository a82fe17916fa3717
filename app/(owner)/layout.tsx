import type { ReactNode } from 'react'
import { Providers } from '@/components/ui/providers.tsx'
import { SiteHeader } from '@/components/ui/site-header.tsx'
import { currentReader } from '@/components/workspace/current-reader.ts'
import { AsReader } from '@/components/workspace/reader-context.tsx'

export default async function OwnerLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const reader = await currentReader()
  return (
    <Providers>
      <div className="flex h-dvh flex-col">
        <SiteHeader reader={reader} />
        <main className="relative min-h-0 flex-1 overflow-y-auto">
          {reader ? <AsReader>{children}</AsReader> : children}
        </main>
      </div>
    </Providers>
  )
}
