import { EyeOff } from 'lucide-react'
import dynamic from 'next/dynamic'
import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Button, type ButtonLook } from '@/components/ui/button.tsx'
import { Loading } from '@/components/ui/status.tsx'
import { onSingleClick } from '@/components/workspace/answers/presses.ts'
import { counted } from '@/lib/base/format.ts'
import { evaluationApi } from '@/lib/evaluation/pages.ts'
import type { Choice } from './use-choice.ts'

const CampaignForm = dynamic(
  async () => (await import('@/components/ratings/campaign-form.tsx')).CampaignForm,
  {
    loading: () => <Loading>Loading the form…</Loading>,
  },
)

interface RateButtonProps extends DatasetProps {
  /** The comparison to rate, and the rows to keep to. */
  request: Choice['request'] & { ids?: string[] }
  look?: ButtonLook
  children: ReactNode
}

function FormDialog({
  dataset,
  request,
  onClose,
}: Pick<RateButtonProps, 'dataset' | 'request'> & { onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  useEffect(() => dialog.current?.showModal(), [])
  const compared = { systems: request.system.length, rows: request.ids?.length }
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      className="bg-surface text-ink mx-auto mt-[8vh] max-h-[86vh] w-2xl max-w-[calc(100vw-1rem)] rounded-lg border p-4 text-start text-sm font-normal shadow-xl backdrop:bg-[rgb(0_0_0/0.4)]"
    >
      <div className="mb-4 flex items-center justify-between gap-3">
        <h2 id={heading} className="font-serif text-lg font-semibold">
          Rate {counted(compared.systems, 'system')} blind
        </h2>
        <Button onClick={() => dialog.current?.close()}>Cancel</Button>
      </div>
      <CampaignForm
        dataset={dataset.name}
        manifest={dataset.manifest}
        path={evaluationApi(dataset.name, 'campaign')}
        request={request}
        compared={compared}
      />
    </dialog>
  )
}

/** Opens the form for a campaign, on the systems and rows of a comparison. */
export function RateButton({ dataset, request, look, children }: RateButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button look={look} onClick={onSingleClick(() => setOpen(true))}>
        <EyeOff aria-hidden /> {children}
      </Button>
      {isOpen && <FormDialog dataset={dataset} request={request} onClose={() => setOpen(false)} />}
    </>
  )
}
