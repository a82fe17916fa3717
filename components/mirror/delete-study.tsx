import { Trash2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button } from '@/components/ui/button.tsx'
import { callApi } from '@/lib/base/api.ts'
import { DELETION } from '@/lib/mirror/describe.ts'
import { studyPage } from '@/lib/mirror/pages.ts'

export function DeleteStudy({ name }: { name: string }): ReactNode {
  const [asking, setAsking] = useState(false)
  const router = useRouter()
  async function remove(): Promise<void> {
    await callApi(`/api${studyPage(name)}`, { method: 'DELETE' })
    router.replace('/studies')
    // Drops the study's pages from the router's cache, so that Back does not show them.
    router.refresh()
  }
  return (
    <>
      <Button look="quiet" title="Delete" aria-label={`Delete ${name}`} onClick={() => setAsking(true)}>
        <Trash2 />
      </Button>
      {asking && (
        <ActionDialog
          title={`Delete ${name}?`}
          action="Delete"
          look="danger"
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{DELETION}</p>
        </ActionDialog>
      )}
    </>
  )
}
