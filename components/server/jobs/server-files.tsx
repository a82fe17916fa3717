import { useQuery } from '@tanstack/react-query'
import { ArrowUp, File, Folder } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { counted, formatBytes } from '@/lib/base/format.ts'
import type { FolderListing } from '@/lib/workspace/readable.ts'

/** Browses the folders that the server may read. */
export function ServerFiles({ onChoose }: { onChoose: (path: string) => void }): ReactNode {
  const [folder, setFolder] = useState('')
  const { data, error } = useQuery({
    queryKey: ['folders', folder],
    queryFn: () => callApi<FolderListing>(`/api/folders?${new URLSearchParams({ path: folder })}`),
    placeholderData: (earlier) => earlier,
    staleTime: 0,
  })
  return (
    <div role="group" aria-label="Files on the server" className="bg-surface rounded-md border">
      <div className="flex items-center gap-2 border-b p-1.5">
        <Button
          look="quiet"
          aria-label="Up one folder"
          disabled={!folder}
          onClick={() => setFolder(data?.parent ?? '')}
        >
          <ArrowUp />
        </Button>
        <span className="text-muted min-w-0 flex-1 text-xs wrap-anywhere">
          {folder || 'The workspace, and the folders given to hexapla serve with --allow DIR'}
        </span>
        {folder && <Button onClick={() => onChoose(folder)}>Choose this folder</Button>}
      </div>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <ul className="max-h-64 overflow-y-auto p-1">
        {data?.entries.map(({ name, path, bytes }) => (
          <li key={path}>
            <button
              type="button"
              onClick={() => (bytes === undefined ? setFolder(path) : onChoose(path))}
              className="hover:bg-wash flex w-full items-center gap-2 rounded px-2 py-1 text-start"
            >
              {bytes === undefined ? (
                <Folder className="text-accent size-4 shrink-0" />
              ) : (
                <File className="text-muted size-4 shrink-0" />
              )}
              <span className="min-w-0 flex-1 wrap-anywhere">{name}</span>
              {bytes !== undefined && (
                <span className="text-muted text-xs tabular-nums">{formatBytes(bytes)}</span>
              )}
            </button>
          </li>
        ))}
        {data?.entries.length === 0 && <li className="text-muted px-2 py-1">This folder is empty.</li>}
        {!!data?.more && (
          <li className="text-muted px-2 py-1">
            And {counted(data.more, 'other')}. Type a path to choose one.
          </li>
        )}
      </ul>
    </div>
  )
}
