import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { ReactNode } from 'react'
import { currentReader } from '@/components/workspace/current-reader.ts'
import { CARD_FILE } from '@/lib/dataset/manifest.ts'
import { CardText } from './card-text.tsx'
import type { DatasetProps } from './kind-view.ts'

export async function CardPanel({ dataset: { folder, manifest } }: DatasetProps): Promise<ReactNode> {
  const card = await readFile(join(folder, CARD_FILE), 'utf8').catch(() => manifest.description)
  return (
    <CardText card={card}>
      {!(await currentReader()) && (
        <>
          In <code>{folder}</code>.{' '}
        </>
      )}
      Content hash <code>{manifest.hash}</code>.
    </CardText>
  )
}
