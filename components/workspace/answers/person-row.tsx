import { Pencil } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice, ProgressBar } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'
import { callApi } from '@/lib/base/api.ts'
import { formatCount } from '@/lib/base/format.ts'
import type { ShownLink } from '@/lib/workspace/links.ts'
import { CopyButton } from './copy-button.tsx'
import { onSingleClick } from './presses.ts'

export interface Person extends ShownLink {
  done: number
  total: number
}

function Renaming({ id, name }: Pick<Person, 'id' | 'name'>): ReactNode {
  const router = useRouter()
  const [isOpen, setOpen] = useState(false)
  const rename = async (form: FormData): Promise<void> => {
    await callApi(`/api/links/${id}`, { method: 'PATCH', body: { name: form.get('name') } })
    router.refresh()
  }
  return (
    <>
      <Button look="quiet" aria-label={`Rename ${name}`} onClick={onSingleClick(() => setOpen(true))}>
        <Pencil aria-hidden />
      </Button>
      {isOpen && (
        <ActionDialog
          title={`Rename ${name}`}
          action="Rename"
          look="primary"
          onConfirm={rename}
          onClose={() => setOpen(false)}
        >
          <Field label="Name" hint="Their link, their order and their answers stay as they are.">
            <input name="name" required maxLength={100} dir="auto" className="control" defaultValue={name} />
          </Field>
        </ActionDialog>
      )}
    </>
  )
}

export function PersonRow({ person, address }: { person: Person; address: () => string }): ReactNode {
  const { id, name, path, revoked, done, total } = person
  const { mutate, error } = useChange()
  const act = (action: 'revoke' | 'renew'): ReturnType<typeof onSingleClick> =>
    onSingleClick(() => mutate({ path: `/api/links/${id}`, body: { action } }))
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 border-b py-2">
      <div className="flex min-w-0 flex-1 basis-32 items-center gap-1">
        <bdi className="font-medium wrap-anywhere">{name}</bdi>
        <Renaming id={id} name={name} />
      </div>
      <div className="flex w-32 items-center gap-2 sm:w-64">
        <ProgressBar label={`Progress of ${name}`} done={done} total={total} />
        <span className="text-muted min-w-16 shrink-0 text-end text-xs tabular-nums">
          {formatCount(done)} of {formatCount(total)}
        </span>
      </div>
      {/* The badge takes the place of Revoke, so that no second press can undo the first. */}
      <div className="flex w-full items-center gap-1 *:last:ms-auto sm:w-76">
        {revoked ? (
          <>
            <Button onClick={act('renew')} aria-label={`Make a new link for ${name}`}>
              Make a new link
            </Button>
            <Badge tone="bad">Revoked</Badge>
          </>
        ) : (
          <>
            <CopyButton text={address} label={`Copy link of ${name}`}>
              Copy link
            </CopyButton>
            <a
              href={path}
              target="_blank"
              className={buttonClass('quiet')}
              aria-label={`Open as ${name}`}
              title={`What is answered there counts as ${name}’s`}
            >
              Open as them
            </a>
            <Button look="quiet" onClick={act('revoke')} aria-label={`Revoke the link of ${name}`}>
              Revoke
            </Button>
          </>
        )}
      </div>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </li>
  )
}
