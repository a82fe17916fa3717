import { type ReactNode, useEffect, useState } from 'react'
import { Notice } from '@/components/ui/status.tsx'
import { CopyButton } from '@/components/workspace/answers/copy-button.tsx'
import { callApi } from '@/lib/base/api.ts'

const RETRY_MS = 3000

/** The server gives the code only once it holds every answer, so the page asks until it does. */
export function CompletionCode({ link }: { link: string }): ReactNode {
  const [{ code, problem }, setState] = useState<{ code?: string; problem?: string }>({})
  useEffect(() => {
    if (code) return
    const ask = (): unknown =>
      callApi<{ code: string }>(`/api/rate/${link}/code`).then(setState, ({ message }: Error) =>
        setState({ problem: message }),
      )
    const timer = setInterval(ask, RETRY_MS)
    ask()
    return () => clearInterval(timer)
  }, [link, code])
  return (
    <div role="status" className="mt-4 flex flex-col items-center gap-2">
      {problem && <Notice tone="warn">{problem}</Notice>}
      {code ? (
        <>
          Your completion code is
          <code className="text-ink text-2xl font-semibold wrap-anywhere select-all">{code}</code>
          <CopyButton text={() => code}>Copy the code</CopyButton>
        </>
      ) : (
        'Fetching your completion code…'
      )}
    </div>
  )
}
