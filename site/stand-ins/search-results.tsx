import { type ComponentProps, type ReactNode, useState } from 'react'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { SearchResults as Results } from '@/components/query/search-results.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Empty, Loading } from '@/components/ui/status.tsx'
import { formatBytes } from '@/lib/base/format.ts'
import { useDownloadSize } from '../download-size.ts'
import { MAX_UNASKED_BYTES } from '../limits.ts'

/** So that Back from a hit does not ask again. */
const accepted = new Set<string>()

export function SearchResults(props: ComponentProps<typeof Results>): ReactNode {
  const key = `${props.dataset.name}?${props.asked}`
  const [isAccepted, setAccepted] = useState(accepted.has(key))
  const { data: bytes, error } = useDownloadSize(props.dataset, props.asked)
  if (error) return <ReadFailure dataset={props.dataset} error={error} />
  if (bytes === undefined) return <Loading>Searching</Loading>
  if (isAccepted || bytes <= MAX_UNASKED_BYTES) return <Results {...props} />
  function accept(): void {
    accepted.add(key)
    setAccepted(true)
  }
  return (
    <Empty title={`This search downloads up to ${formatBytes(bytes)}`}>
      <p className="mb-3">
        It runs in your browser. Naming one language downloads less, and you can cancel at any time.
      </p>
      <Button look="primary" onClick={accept}>
        Download and search
      </Button>
    </Empty>
  )
}
