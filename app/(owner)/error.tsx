'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Page } from '@/components/ui/page.tsx'

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  // Next replaces the message of an error on the server with a digest.
  const cause = error.digest
    ? 'The server’s log has the cause. If this is a dataset, its Verify button on the home page shows whether it is damaged.'
    : error.message
  return (
    <Page title="This page could not be shown" lead={cause}>
      <Button className="self-start" onClick={() => location.reload()}>
        Reload
      </Button>
    </Page>
  )
}
