import { useQueryClient } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button } from '@/components/ui/button.tsx'
import type { ListingRequest } from '@/lib/audit/pages.ts'
import { callApi } from '@/lib/base/api.ts'
import { changeRequest } from './use-request.ts'

const STATUSES = { '': 'Decided or not', open: 'Undecided', keep: 'Kept', drop: 'Dropped', edit: 'Edited' }
const ORDERS = { worst: 'Most suspect first', best: 'Least suspect first', stored: 'In the dataset’s order' }

function Choice(props: {
  name: 'status' | 'order'
  label: string
  value?: string
  options: object
}): ReactNode {
  const { name, label, value = '', options } = props
  return (
    <select
      className="control w-auto"
      aria-label={label}
      value={value}
      onChange={({ target }) => changeRequest({ [name]: target.value })}
    >
      {Object.entries(options).map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  )
}

/** The filter by decision, the order, and the settling of a whole view. */
export function ListControls({
  api,
  request,
  unit,
}: {
  api: string
  request: ListingRequest
  unit: string
}): ReactNode {
  const [isSettling, setSettling] = useState(false)
  const client = useQueryClient()
  async function settle(form: FormData): Promise<void> {
    await callApi(api, { body: { listing: request, verdict: form.get('verdict') || undefined } })
    await client.invalidateQueries({ queryKey: ['audit'] })
  }
  const choices = {
    keep: `Keep every undecided ${unit}`,
    drop: `Drop every undecided ${unit}`,
    '': 'Take back what was settled this way',
  }
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Choice name="status" label="Decision" value={request.status} options={STATUSES} />
      {!request.sample && (
        <>
          <Choice name="order" label="Order" value={request.order} options={ORDERS} />
          <Button className="sm:ms-auto" onClick={() => setSettling(true)}>
            Settle this view
          </Button>
        </>
      )}
      {isSettling && (
        <ActionDialog
          title="Settle this view"
          action="Settle"
          look="primary"
          onConfirm={settle}
          onClose={() => setSettling(false)}
        >
          <p>This covers all pages of the view. Decisions on single {unit}s stay as they are.</p>
          {Object.entries(choices).map(([verdict, label]) => (
            <label key={verdict} className="flex items-center gap-2">
              <input type="radio" name="verdict" value={verdict} required /> {label}
            </label>
          ))}
        </ActionDialog>
      )}
    </div>
  )
}
