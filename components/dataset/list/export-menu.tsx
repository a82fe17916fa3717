import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Menu } from '@/components/ui/menu.tsx'
import { changedQuery } from '@/components/ui/url-state.ts'
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS } from '@/lib/dataset/export-formats.ts'
import { datasetApi, withQuery } from '@/lib/dataset/links.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'

export function ExportMenu({
  dataset,
  view,
  amount,
}: {
  dataset: Dataset
  view: string
  amount: string
}): ReactNode {
  const { license, attribution } = dataset.manifest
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
      <div className="my-2 flex gap-2">
        {EXPORT_FORMAT_NAMES.map((format) => (
          <a
            key={format}
            download
            href={withQuery(datasetApi(dataset.name, 'export'), changedQuery(view, { format }))}
            className={buttonClass()}
          >
            {EXPORT_FORMATS[format].label}
          </a>
        ))}
      </div>
      <p className="text-muted text-xs">
        Licence: {license}. Attribution: {attribution}.
      </p>
    </Menu>
  )
}
