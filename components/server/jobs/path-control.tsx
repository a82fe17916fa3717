import { clsx } from 'clsx'
import { FolderUp, Server, Upload } from 'lucide-react'
import { type ComponentProps, type ReactNode, useRef, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Notice, ProgressBar } from '@/components/ui/status.tsx'
import { formatBytes } from '@/lib/base/format.ts'
import { ServerFiles } from './server-files.tsx'
import { droppedFiles, type PickedFile } from './upload.ts'
import { useUpload } from './use-upload.ts'
import { type ControlProps, ValueList } from './value-list.tsx'

const FOLDER_INPUT = { webkitdirectory: '' } as ComponentProps<'input'>

function UploadButton({
  folder,
  onPick,
}: {
  folder?: boolean
  onPick: (files: PickedFile[]) => void
}): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button onClick={() => input.current?.click()}>
        {folder ? <FolderUp /> : <Upload />}
        {folder ? 'Upload a folder' : 'Upload files'}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(folder && FOLDER_INPUT)}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])].map((file) => ({
            file,
            name: file.webkitRelativePath || file.name,
          }))
          target.value = ''
          if (files.length > 0) onPick(files)
        }}
      />
    </>
  )
}

/** Takes files by upload, by drop, from the server's folders, or as a typed path. */
export function PathControl(props: ControlProps): ReactNode {
  const { field, values, onChange } = props
  const [browsing, setBrowsing] = useState(false)
  const [dragging, setDragging] = useState(false)
  const add = (paths: string[], replaced: string[] = []): void =>
    onChange(
      field.many
        ? [...new Set([...values.filter((value) => value && !replaced.includes(value)), ...paths])]
        : paths,
    )
  const { start, cancel, progress, note, error } = useUpload(props, add)
  return (
    <div
      className={clsx(
        'flex flex-col gap-2 rounded-md border border-dashed p-3',
        dragging ? 'border-accent bg-accent-wash' : 'border-edge/60',
      )}
      onDragOver={(event) => {
        event.preventDefault()
        setDragging(true)
      }}
      onDragLeave={() => setDragging(false)}
      onDrop={(event) => {
        event.preventDefault()
        setDragging(false)
        if (!progress) start(droppedFiles(event.dataTransfer))
      }}
    >
      {progress ? (
        <div className="flex items-center gap-3">
          <ProgressBar label="Uploading" {...progress} />
          <span className="text-muted text-xs whitespace-nowrap tabular-nums">
            {formatBytes(progress.done)} of {formatBytes(progress.total)}
          </span>
          <Button onClick={cancel}>Cancel</Button>
        </div>
      ) : (
        <div className="flex flex-wrap items-center gap-2">
          <UploadButton onPick={start} />
          <UploadButton folder onPick={start} />
          <Button aria-pressed={browsing} onClick={() => setBrowsing(!browsing)}>
            <Server />
            On the server
          </Button>
          <span className="text-muted text-xs max-sm:hidden">or drop them here</span>
        </div>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      {note && values[0] && (
        <p role="status" className="text-muted text-xs">
          {note}
        </p>
      )}
      {browsing && (
        <ServerFiles
          onChoose={(path) => {
            add([path])
            if (!field.many) setBrowsing(false)
          }}
        />
      )}
      <ValueList
        field={field}
        values={values}
        onChange={onChange}
        placeholder={String(field.default ?? 'Or type a path on the server')}
      />
    </div>
  )
}
