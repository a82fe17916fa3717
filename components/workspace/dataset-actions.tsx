'use client'

import { Pencil, Trash2 } from 'lucide-react'
import { usePathname, useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { callApi } from '@/lib/base/api.ts'
import { datasetPage } from '@/lib/dataset/links.ts'

/** Rename and delete, for the home page and for the dataset's own. */
export function DatasetActions({ name }: { name: string }): ReactNode {
  const [open, setOpen] = useState<'rename' | 'delete'>()
  const router = useRouter()
  const atHome = usePathname() === '/'
  const url = `/api${datasetPage(name)}`
  const leaveFor = (page: string): void => (atHome ? router.refresh() : router.replace(page))

  async function rename(form: FormData): Promise<void> {
    const body = { name: String(form.get('name')).trim() }
    await callApi(url, { method: 'PATCH', body })
    leaveFor(datasetPage(body.name) + location.search)
  }
  async function remove(): Promise<void> {
    await callApi(url, { method: 'DELETE' })
    leaveFor('/')
  }
  return (
    <div className="relative flex">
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
        <ActionDialog
          title={`Delete ${name}?`}
          action="Delete"
          look="danger"
          onConfirm={remove}
          onClose={() => setOpen(undefined)}
        >
          <p>Its folder is removed from the workspace for good. Its campaigns and ratings stay.</p>
        </ActionDialog>
      )}
    </div>
  )
}
