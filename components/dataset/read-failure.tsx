'use client'

import { useQuery } from '@tanstack/react-query'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { useIsReader } from '@/components/workspace/reader-context.tsx'
import { VerifyButton } from '@/components/workspace/verify-button.tsx'
import { callApi } from '@/lib/base/api.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { datasetKey } from '@/lib/query/engine.ts'
import type { UnreadableDataset } from '@/lib/server/datasets.ts'

interface ReadFailureProps {
  /** As it was when the page opened. */
  dataset: Dataset
  error: Pick<Error, 'message'>
  /** Asks again for what failed. Without it, the page is loaded again. */
  retry?: () => void
}

function Cause({
  title,
  detail,
  children,
}: {
  title: string
  detail?: string
  children?: ReactNode
}): ReactNode {
  return (
    <div className="flex flex-col gap-3 p-4">
      <Notice tone="bad" title={title}>
        {detail}
      </Notice>
      <div className="flex gap-2">{children}</div>
    </div>
  )
}

const RELOAD = <Button onClick={() => location.reload()}>Reload</Button>

/** Asks the server what has become of the dataset, so as to name the cause. */
export function ReadFailure({ dataset, error, retry }: ReadFailureProps): ReactNode {
  const isReader = useIsReader()
  const { data, error: unanswered } = useQuery({
    queryKey: [datasetKey(dataset), 'failure', error.message],
    queryFn: () => callApi<{ datasets: (Dataset | UnreadableDataset)[] }>('/api/datasets'),
    gcTime: 0,
    enabled: !isReader,
  })
  const again = retry ? <Button onClick={() => retry()}>Try again</Button> : RELOAD
  if (isReader) return <Cause title={error.message}>{RELOAD}</Cause>
  if (unanswered) return <Cause title={unanswered.message}>{again}</Cause>
  if (!data) return <Loading>Checking the dataset</Loading>
  const current = data.datasets.find(({ name }) => name === dataset.name)
  if (!current) {
    return (
      <Cause title={`${dataset.name} has been renamed or deleted since this page opened.`}>
        <Link href="/" className={buttonClass()}>
          All datasets
        </Link>
      </Cause>
    )
  }
  if ('problem' in current) return <Cause title="The dataset no longer opens." detail={current.problem} />
  if (datasetKey(current) !== datasetKey(dataset))
    return <Cause title={`${dataset.name} has been rebuilt since this page opened.`}>{RELOAD}</Cause>
  // Only a fault that the server has found in one of the files names it.
  if (!error.message.includes('.parquet')) return <Cause title={error.message}>{again}</Cause>
  return (
    <Cause title="The dataset could not be read. One of its files may be damaged." detail={error.message}>
      <VerifyButton name={dataset.name} />
      {again}
    </Cause>
  )
}
