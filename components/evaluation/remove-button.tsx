'use client'

import { useQueryClient } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button } from '@/components/ui/button.tsx'
import { callApi } from '@/lib/base/api.ts'
import { EVALUATION_QUERIES } from './use-answer.ts'

interface RemoveButtonProps {
  name: string
  /** What a DELETE removes it at. */
  address: string
  /** What becomes of it. */
  children: ReactNode
}

export function RemoveButton({ name, address, children }: RemoveButtonProps): ReactNode {
  const [router, queries] = [useRouter(), useQueryClient()]
  const [asking, setAsking] = useState(false)
  const remove = async (): Promise<void> => {
    await callApi(address, { method: 'DELETE' })
    router.refresh()
    void queries.invalidateQueries({ queryKey: EVALUATION_QUERIES })
  }
  return (
    <>
      <Button look="quiet" aria-label={`Remove ${name}`} title="Remove" onClick={() => setAsking(true)}>
        <Trash2 aria-hidden />
      </Button>
      {asking && (
        <ActionDialog
          title={`Remove ${name}?`}
          action="Remove"
          look="danger"
          onClose={() => setAsking(false)}
          onConfirm={remove}
        >
          <p>{children}</p>
        </ActionDialog>
      )}
    </>
  )
}
