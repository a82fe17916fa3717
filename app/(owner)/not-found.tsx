import Link from 'next/link'
import type { ReactNode } from 'react'
import { Page } from '@/components/ui/page.tsx'
import { FollowRename } from '@/components/workspace/follow-rename.tsx'
import { OwnerOnly } from '@/components/workspace/reader-context.tsx'

export default function NotFound(): ReactNode {
  return (
    <Page
      title="Nothing is here"
      lead="It may have been renamed, rebuilt or deleted, or the address may be mistyped."
    >
      <OwnerOnly>
        <FollowRename />
        <Link href="/" className="link">
          See all datasets
        </Link>
      </OwnerOnly>
    </Page>
  )
}
