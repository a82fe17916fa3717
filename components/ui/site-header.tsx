'use client'

import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'

const SECTIONS = [
  { label: 'Datasets', href: '/', covers: /^\/($|datasets)/ },
  { label: 'Build', href: '/jobs', covers: /^\/jobs/ },
  { label: 'Ratings', href: '/campaigns', covers: /^\/campaigns/ },
  { label: 'Studies', href: '/studies', covers: /^\/studies/ },
]

/** `reader` is the id of a reader's link, whose only section is its own list of datasets. */
export function SiteHeader({ reader }: { reader?: string }): ReactNode {
  const home = reader ? `/read/${reader}` : '/'
  const sections = reader ? [{ ...SECTIONS[0]!, href: home }] : SECTIONS
  const pathname = usePathname()
  return (
    <header className="bg-surface flex h-11 shrink-0 items-center gap-3 border-b px-4 sm:gap-6">
      <Link href={home} className="flex shrink-0 items-center gap-2 font-serif text-base font-semibold">
        <img src="/icon.svg" alt="" className="size-5" />
        <span className="max-sm:sr-only">Hexapla</span>
      </Link>
      <nav aria-label="Sections" className="flex gap-1">
        {sections.map(({ label, href, covers }) => (
          <Link
            key={href}
            href={href}
            prefetch={false}
            aria-current={covers.test(pathname) ? 'page' : undefined}
            className="text-muted hover:text-ink aria-[current]:bg-wash aria-[current]:text-ink rounded-md px-2.5 py-1"
          >
            {label}
          </Link>
        ))}
      </nav>
    </header>
  )
}
