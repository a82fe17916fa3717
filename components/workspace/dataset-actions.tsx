'use client'

import { useQuery } from '@tanstack/react-query'
import { Pencil, Trash2 } from 'lucide-react'
import { usePathname, useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { datasetPage } from '@/lib/dataset/links.ts'
import { noteRename } from './follow-rename.tsx'
import { StrandedWork } from './stranded-work.tsx'
import { VerifyButton } from './verify-button.tsx'

interface DeleteDialogProps {
  name: string
  onConfirm: () => Promise<void>
  onClose: () => void
}

function DeleteDialog({ name, ...handlers }: DeleteDialogProps): ReactNode {
  const { data, error, isPending } = useQuery({
    queryKey: ['stranded', name],
    queryFn: () => callApi<{ stranded: string[] }>(`/api${datasetPage(name)}/stranded`),
    gcTime: 0,
  })
  return (
    <ActionDialog title={`Delete ${name}?`} action="Delete" look="danger" disabled={isPending} {...handlers}>
      <p>Its folder is removed from the workspace for good. Its campaigns and ratings stay.</p>
      {data && <StrandedWork work={data.stranded} />}
      {error && <Notice tone="warn">What depends on it could not be listed. {error.message}</Notice>}
    </ActionDialog>
  )
}

/** Verify, rename and delete, for the home page and for the dataset's own. */
export function DatasetActions({ name }: { name: string }): ReactNode {
  const [open, setOpen] = useState<'rename' | 'delete'>()
  const router = useRouter()
  const atHome = usePathname() === '/'
  const url = `/api${datasetPage(name)}`

  function leaveFor(page: string): void {
    if (!atHome) router.replace(page)
    // This also drops the pages that Back would show as they were.
    router.refresh()
  }
  async function rename(form: FormData): Promise<void> {
    const body = { name: String(form.get('name')).trim() }
    await callApi(url, { method: 'PATCH', body })
    noteRename(name, body.name)
    leaveFor(datasetPage(body.name) + location.search)
  }
  async function remove(): Promise<void> {
    await callApi(url, { method: 'DELETE' })
    leaveFor('/')
  }
  return (
    <div className="relative flex">
      <VerifyButton name={name} compact />
      <Button look="quiet" title="Rename" aria-label={`Rename ${name}`} onClick={() => setOpen('rename')}>
        <Pencil />
      </Button>
      <Button look="quiet" title="Delete" aria-label={`Delete ${name}`} onClick={() => setOpen('delete')}>
        <Trash2 />
      </Button>
      {open === 'rename' && (
        <ActionDialog
          title={`Rename ${name}`}
          action="Rename"
          look="primary"
          onConfirm={rename}
          onClose={() => setOpen(undefined)}
        >
          <Field
            label="New name"
            hint="Letters, digits, dots, hyphens and underscores. Annotators’ links keep working."
          >
            <input
              name="name"
              className="control"
              required
              defaultValue={name}
              onFocus={({ target }) => target.select()}
            />
          </Field>
        </ActionDialog>
      )}
      {open === 'delete' && (
        <DeleteDialog name={name} onConfirm={remove} onClose={() => setOpen(undefined)} />
      )}
    </div>
  )
}
