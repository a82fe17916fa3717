import { useMutation } from '@tanstack/react-query'
import { EyeOff } from 'lucide-react'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Button, type ButtonLook } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { evaluationApi } from '@/lib/evaluation/pages.ts'
import type { Campaign } from '@/lib/ratings/campaign.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import type { Choice } from './use-choice.ts'

interface RateButtonProps extends DatasetProps {
  /** The comparison to rate, and the rows to keep to. */
  request: Choice['request'] & { ids?: string[] }
  look?: ButtonLook
  children: ReactNode
}

/** Makes a blind campaign of a view, and opens it. */
export function RateButton({ dataset, request, look, children }: RateButtonProps): ReactNode {
  const router = useRouter()
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => callApi<Campaign>(evaluationApi(dataset.name, 'campaign'), { body: request }),
    onSuccess: ({ id }) => router.push(campaignPage(id)),
  })
  return (
    <>
      <Button once look={look} disabled={isPending} onClick={() => mutate()}>
        <EyeOff aria-hidden /> {children}
      </Button>
      {error && <Notice tone="bad">{error.message}</Notice>}
    </>
  )
}
