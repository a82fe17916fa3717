'use client'

import { useMutation, useQuery } from '@tanstack/react-query'
import { Share2 } from 'lucide-react'
import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import type { Change } from '@/components/ui/use-change.ts'
import { callApi } from '@/lib/base/api.ts'
import { listed } from '@/lib/base/format.ts'
import { datasetApi } from '@/lib/dataset/links.ts'
import type { ShownLink } from '@/lib/workspace/links.ts'
import { CopyButton } from './answers/copy-button.tsx'
import { onSingleClick } from './answers/presses.ts'
import { ReachAdvice } from './answers/reach-advice.tsx'

interface Reader extends ShownLink {
  token: string
  datasets: string[]
}

export interface Readers {
  readers: Reader[]
  origin?: string
}

interface ReaderRowProps {
  reader: Reader
  dataset: string
  origin?: string
  change: (change: Change) => void
}

/** The page as it is now, with its filters and its line. */
function addressHere(origin = location.origin, token?: string): string {
  const url = new URL(location.pathname + location.search, origin)
  if (token) url.searchParams.set('token', token)
  return url.href
}

function ReaderRow({ reader, dataset, origin, change }: ReaderRowProps): ReactNode {
  const { id, name, token, revoked, datasets } = reader
  const button = (text: string, label: string, wanted: Change): ReactNode => (
    <Button key={text} look="quiet" aria-label={label} onClick={onSingleClick(() => change(wanted))}>
      {text}
    </Button>
  )
  const act = (action: string): Change => ({ path: `/api/links/${id}`, body: { action } })
  const setReads = (reads: boolean): Change => ({
    path: datasetApi(dataset, 'readers'),
    method: 'PATCH',
    body: { id, reads },
  })
  const reads = datasets.includes(dataset)
  return (
    <li className="flex flex-wrap items-center gap-1 border-b py-2">
      <p className="min-w-0 flex-1 basis-40 wrap-anywhere">
        <bdi className="font-medium">{name}</bdi> {revoked && <Badge tone="bad">Revoked</Badge>}
        <span className="text-muted block text-xs">Reads {listed(datasets) || 'nothing'}</span>
      </p>
      {revoked ? (
        button('Make a new link', `Make a new link for ${name}`, act('renew'))
      ) : (
        <>
          {reads && (
            <CopyButton text={() => addressHere(origin, token)} label={`Copy link for ${name}`}>
              Copy link
            </CopyButton>
          )}
          {reads
            ? button('Remove', `Remove this dataset from ${name}`, setReads(false))
            : button('Add this dataset', `Add this dataset for ${name}`, setReads(true))}
          {button('Revoke', `Revoke the link of ${name}`, act('revoke'))}
        </>
      )}
    </li>
  )
}

function ShareDialog({ dataset, onClose }: { dataset: string; onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  const [name, setName] = useState('')
  const path = datasetApi(dataset, 'readers')
  const { data, error, refetch } = useQuery({
    queryKey: [path],
    queryFn: () => callApi<Readers>(path),
    gcTime: 0,
  })
  const {
    mutate,
    isPending,
    error: refusal,
  } = useMutation({
    mutationFn: ({ path, ...options }: Change) => callApi(path, options),
    onSuccess: () => refetch(),
  })
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      // The page behind has keys that step to other rows.
      onKeyDown={(event) => event.stopPropagation()}
      className="bg-surface text-ink m-auto w-xl max-w-[calc(100vw-2rem)] flex-col gap-4 rounded-lg border p-5 text-sm shadow-xl backdrop:bg-[rgb(0_0_0/0.4)] open:flex"
    >
      <h2 id={heading} className="font-serif text-lg font-semibold">
        Share this page
      </h2>
      <p className="text-muted">
        A reader’s link opens this page, with its filters and its line. Its holder can read, search and export
        all of <bdi className="wrap-anywhere">{dataset}</bdi>. They see no evaluation or ratings, and can
        change nothing.
      </p>
      {!data && !error && <Loading>Loading the links</Loading>}
      <ul aria-label="Readers" className="empty:hidden">
        {data?.readers.map((reader) => (
          <ReaderRow key={reader.id} reader={reader} dataset={dataset} origin={data.origin} change={mutate} />
        ))}
      </ul>
      <form
        className="flex flex-wrap gap-2"
        onSubmit={(event) => {
          event.preventDefault()
          mutate({ path, body: { name } }, { onSuccess: () => setName('') })
        }}
      >
        <input
          required
          maxLength={100}
          dir="auto"
          className="control min-w-0 flex-1 basis-32"
          aria-label="Whom a new link is for"
          placeholder="Whom is it for?"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" look="primary" disabled={isPending}>
          Make a reader’s link
        </Button>
      </form>
      {(error ?? refusal) && <Notice tone="bad">{(error ?? refusal)!.message}</Notice>}
      {data && <ReachAdvice origin={data.origin} />}
      <div className="flex justify-between gap-2">
        <CopyButton text={() => addressHere()}>Copy for yourself</CopyButton>
        <Button onClick={() => dialog.current?.close()}>Close</Button>
      </div>
    </dialog>
  )
}

/** Copies the page's address with a reader's token in it, and makes and revokes readers' links. */
export function ShareButton({ dataset }: { dataset: string }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button
        look="quiet"
        title="Copy a link to this page"
        className="shrink-0 max-md:px-1.5!"
        onClick={() => setOpen(true)}
      >
        <Share2 aria-hidden />
        <span className="max-md:sr-only">Share</span>
      </Button>
      {isOpen && <ShareDialog dataset={dataset} onClose={() => setOpen(false)} />}
    </>
  )
}
