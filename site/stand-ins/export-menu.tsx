import { useMutation } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Button } from '@/components/ui/button.tsx'
import { Menu } from '@/components/ui/menu.tsx'
import { saveFile } from '@/components/ui/report-table-save.ts'
import { Notice } from '@/components/ui/status.tsx'
import { formatBytes } from '@/lib/base/format.ts'
import { DATASET_FORMATS, EXPORT_FORMATS, type ExportFormat } from '@/lib/dataset/export-formats.ts'
import { useDownloadSize } from '../download-size.ts'

/** The rows and the file are both held in the page's memory. */
const MAX_EXPORT_BYTES = 300_000_000

export function ExportMenu({
  dataset,
  view,
  amount,
}: DatasetProps & { view: string; amount: string }): ReactNode {
  const { license, attribution } = dataset.manifest
  const { data: bytes } = useDownloadSize(dataset, view)
  const {
    mutate,
    variables,
    data: loss,
    error,
    isPending,
  } = useMutation({
    async mutationFn({ format, lossy }: { format: ExportFormat; view: string; lossy?: boolean }) {
      const { checkExport, downloadView } = await import('@/lib/query/export.ts')
      const { loss } = lossy ? {} : await checkExport(dataset, view, format)
      if (loss) return loss
      const parts: Uint8Array<ArrayBuffer>[] = []
      // `blob()` would hide the cause of a failure.
      const reader = (await downloadView(dataset, view, format, true)).body!.getReader()
      for (let part; !(part = await reader.read()).done;) parts.push(part.value)
      saveFile(`${dataset.name}.${format}`, new Blob(parts))
    },
  })
  const asked = variables?.view === view ? variables.format : undefined
  const isTooLarge = bytes !== undefined && bytes > MAX_EXPORT_BYTES
  return (
    <Menu
      label={
        <>
          <Download aria-hidden />
          Export
        </>
      }
    >
      <p>
        Export {amount}, in this order, with all the text.{' '}
        {bytes !== undefined && `This downloads up to about ${formatBytes(bytes)}.`}
      </p>
      <div className="my-2 grid grid-cols-2 gap-2">
        {DATASET_FORMATS.map((format) => (
          <Button
            key={format}
            once
            disabled={bytes === undefined || isTooLarge}
            onClick={() => isPending || mutate({ format, view })}
          >
            {EXPORT_FORMATS[format].label}
          </Button>
        ))}
      </div>
      <div role="status" className="*:mb-2">
        {isTooLarge && (
          <Notice tone="warn">
            A page can export at most {formatBytes(MAX_EXPORT_BYTES)}. Narrow the filters.
          </Notice>
        )}
        {isPending && <p className="text-muted">Reading the text…</p>}
        {asked && error && <Notice tone="bad">{error.message}</Notice>}
        {asked && loss && (
          <Notice tone="warn">
            <p className="mb-2">{loss}</p>
            <Button once onClick={() => mutate({ format: asked, view, lossy: true })}>
              Export as {EXPORT_FORMATS[asked].label} anyway
            </Button>
          </Notice>
        )}
      </div>
      <p className="text-muted text-xs">
        Licence: {license}. Attribution: {attribution}.
      </p>
    </Menu>
  )
}
