import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Empty } from '@/components/ui/status.tsx'
import { sum } from '@/lib/base/collections.ts'
import { counted, formatBytes } from '@/lib/base/format.ts'
import { knownLanguageName } from '@/lib/base/languages.ts'
import { datasetPage } from '@/lib/dataset/links.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { evidentDamage } from '@/lib/dataset/open.ts'
import { kindNamed } from '@/lib/registry/kinds.ts'
import type { UnreadableDataset } from '@/lib/server/datasets.ts'
import { DatasetActions } from './dataset-actions.tsx'
import { ImportDroppedFolder } from './dropped-folder.tsx'
import { VerifyButton } from './verify-button.tsx'

function Card({
  title,
  badge,
  children,
}: {
  title: ReactNode
  badge: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <li className="bg-surface has-[h2_a:hover]:border-accent relative flex min-w-0 flex-col gap-2 rounded-lg border p-4">
      <div className="flex items-start justify-between gap-3">
        <h2 className="min-w-0 font-serif text-lg leading-snug font-semibold wrap-anywhere">{title}</h2>
        {badge}
      </div>
      {children}
    </li>
  )
}

function Footer({ name, children }: { name: string; children?: ReactNode }): ReactNode {
  return (
    <div className="-me-2 -mb-2 flex items-center justify-between gap-2">
      <p className="text-muted text-xs tabular-nums">{children}</p>
      <DatasetActions name={name} />
    </div>
  )
}

function DatasetCard({ dataset }: { dataset: Dataset }): ReactNode {
  const { name, manifest } = dataset
  const damage = evidentDamage(dataset)
  const kind = kindNamed(manifest.kind)
  const languages = new Set(manifest.texts.flatMap(({ language }) => knownLanguageName(language) ?? []))
  const link = (
    <Link href={datasetPage(name)} className="after:absolute after:inset-0">
      {name}
    </Link>
  )
  return (
    <Card title={link} badge={damage ? <Badge tone="bad">Damaged</Badge> : <Badge>{kind.label}</Badge>}>
      <p className="text-muted flex-1 wrap-anywhere">{damage ?? manifest.description}</p>
      {damage && <VerifyButton name={name} />}
      <p className="empty:hidden">{[...languages].join(' · ')}</p>
      <Footer name={name}>
        {counted(manifest.rows, kind.noun)} · {formatBytes(sum(manifest.shards, (shard) => shard.bytes))}
      </Footer>
    </Card>
  )
}

function FolderCard({ folder: { name, problem, importable } }: { folder: UnreadableDataset }): ReactNode {
  return (
    <Card title={name} badge={<Badge tone="warn">{importable ? 'Not imported yet' : 'Does not open'}</Badge>}>
      {importable ? (
        <ImportDroppedFolder name={name} />
      ) : (
        <p className="text-muted flex-1 wrap-anywhere">{problem}</p>
      )}
      <Footer name={name} />
    </Card>
  )
}

export function DatasetList({ datasets }: { datasets: (Dataset | UnreadableDataset)[] }): ReactNode {
  if (datasets.length === 0) {
    return (
      <Empty title="No datasets yet">
        Import your files, or build a dataset from a corpus, and it appears here.
      </Empty>
    )
  }
  return (
    <ul className="grid gap-4 sm:grid-cols-2">
      {datasets.map((dataset) =>
        'problem' in dataset ? (
          <FolderCard key={dataset.name} folder={dataset} />
        ) : (
          <DatasetCard key={dataset.name} dataset={dataset} />
        ),
      )}
    </ul>
  )
}
