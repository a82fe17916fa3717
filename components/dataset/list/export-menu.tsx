import { useMutation } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Menu } from '@/components/ui/menu.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { changedQuery } from '@/components/ui/url-state.ts'
import { callApi } from '@/lib/base/api.ts'
import {
  DATASET_FORMATS,
  EXACT_FORMATS,
  EXPORT_FORMATS,
  type ExportFormat,
} from '@/lib/dataset/export-formats.ts'
import { datasetApi, withQuery } from '@/lib/dataset/links.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'

interface ExportMenuProps {
  dataset: Dataset
  view: string
  amount: string
}

export function ExportMenu({ dataset, view, amount }: ExportMenuProps): ReactNode {
  const { license, attribution } = dataset.manifest
  const address = (changes: Record<string, string>): string =>
    withQuery(datasetApi(dataset.name, 'export'), changedQuery(view, changes))
  const download = (format: ExportFormat): string => address({ format, lossy: 'true' })
  // A download has no way to show a message, so the server is asked first.
  const check = useMutation({
    mutationFn: (asked: { format: ExportFormat; view: string }) =>
      callApi<{ loss?: string }>(address({ format: asked.format, check: 'true' })),
    onSuccess({ loss }, { format }) {
      if (!loss) Object.assign(document.createElement('a'), { href: download(format), download: '' }).click()
    },
  })
  const asked = check.variables?.view === view ? check.variables.format : undefined
  return (
    <Menu
      label={
        <>
          <Download aria-hidden />
          Export
        </>
      }
    >
      <p>Export {amount}, in this order, with all the text:</p>
      <div className="my-2 grid grid-cols-2 gap-2">
        {DATASET_FORMATS.map((format) =>
          EXACT_FORMATS.includes(format) ? (
            <a key={format} download href={address({ format })} className={buttonClass()}>
              {EXPORT_FORMATS[format].label}
            </a>
          ) : (
            <Button key={format} once onClick={() => check.isPending || check.mutate({ format, view })}>
              {EXPORT_FORMATS[format].label}
            </Button>
          ),
        )}
      </div>
      <div role="status" className="*:mb-2">
        {check.isPending && <p className="text-muted">Checking the text…</p>}
        {asked && check.error && <Notice tone="bad">{check.error.message}</Notice>}
        {asked && check.data?.loss && (
          <Notice tone="warn">
            <p className="mb-2">{check.data.loss}</p>
            <a download href={download(asked)} className={buttonClass()}>
              Export as {EXPORT_FORMATS[asked].label} anyway
            </a>
          </Notice>
        )}
      </div>
      <p className="text-muted text-xs">
        Licence: {license}. Attribution: {attribution}.
      </p>
    </Menu>
  )
}
