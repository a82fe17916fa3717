import { Download, Trash2 } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Checkbox } from '@/components/ui/field.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { callApi } from '@/lib/base/api.ts'
import { evaluationApi } from '@/lib/evaluation/pages.ts'
import { SystemName } from './system-name.tsx'
import type { Choice, ShownSystem } from './use-choice.ts'

/** The systems of one language: which to compare, and their outputs to download or remove. */
export function SystemList({
  dataset,
  choice: { offered, systems },
}: DatasetProps & { choice: Choice }): ReactNode {
  const router = useRouter()
  const [removing, setRemoving] = useState<ShownSystem>()
  const addressOf = ({ id }: ShownSystem): string => evaluationApi(dataset.name, `systems/${id}`)
  const toggle = (toggled: ShownSystem): void => {
    const hidden = offered.filter((system) => systems.includes(system) === (system === toggled))
    changeUrl({ hide: hidden.map(({ name }) => name) })
  }
  return (
    <>
      <ul aria-label="Systems" className="divide-y border-y">
        {offered.map((system) => (
          <li key={system.id} className="flex items-center gap-1 py-0.5">
            <div className="min-w-0 flex-1 pt-1">
              <Checkbox
                label={<SystemName system={system} />}
                checked={systems.includes(system)}
                disabled={systems.length === 1 && systems.includes(system)}
                onChange={() => toggle(system)}
              />
            </div>
            <bdi className="text-muted me-2 max-w-1/3 truncate text-xs max-sm:hidden">{system.origin}</bdi>
            <a
              href={addressOf(system)}
              aria-label={`Download ${system.name}`}
              title="Download the outputs with their scores"
              className={buttonClass('quiet')}
            >
              <Download aria-hidden />
            </a>
            <Button
              look="quiet"
              aria-label={`Remove ${system.name}`}
              title="Remove"
              onClick={() => setRemoving(system)}
            >
              <Trash2 aria-hidden />
            </Button>
          </li>
        ))}
      </ul>
      {removing && (
        <ActionDialog
          title={`Remove ${removing.name}?`}
          action="Remove"
          look="danger"
          onClose={() => setRemoving(undefined)}
          onConfirm={async () => {
            await callApi(addressOf(removing), { method: 'DELETE' })
            router.refresh()
          }}
        >
          <p>Its outputs and scores are deleted from the workspace. Campaigns and their ratings stay.</p>
        </ActionDialog>
      )}
    </>
  )
}
