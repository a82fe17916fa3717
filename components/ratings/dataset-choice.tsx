import Link from 'next/link'
import type { ReactNode } from 'react'
import { Empty, Notice } from '@/components/ui/status.tsx'
import { counted } from '@/lib/base/format.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { newCampaignPage } from '@/lib/ratings/pages.ts'
import { kindNamed } from '@/lib/registry/kinds.ts'

/** The datasets that can be rated. `asked` names one that was wanted, and cannot be. */
export function DatasetChoice({ datasets, asked }: { datasets: Dataset[]; asked?: string }): ReactNode {
  const ratable = datasets.filter(({ manifest }) => manifest.texts.length > 1)
  return (
    <>
      {asked && (
        <Notice tone="warn">
          {datasets.some(({ name }) => name === asked)
            ? `Rating needs a source and a translation, but ${asked} has fewer than two text columns.`
            : `There is no dataset ${asked}.`}
        </Notice>
      )}
      {ratable.length === 0 && <Empty title="Nothing to rate yet">Build or import a dataset first.</Empty>}
      <ul className="grid gap-3 sm:grid-cols-2">
        {ratable.map(({ name, manifest: { kind, rows } }) => (
          <li key={name} className="min-w-0">
            <Link
              href={newCampaignPage(name)}
              className="bg-surface hover:border-accent block rounded-lg border p-4"
            >
              <span className="block font-serif text-base font-semibold wrap-anywhere">{name}</span>
              <span className="text-muted text-xs">{counted(rows, kindNamed(kind).noun)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </>
  )
}
