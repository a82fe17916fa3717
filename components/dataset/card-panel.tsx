import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { ReactNode } from 'react'
import Markdown from 'react-markdown'
import remarkGfm from 'remark-gfm'
import { currentReader } from '@/components/workspace/current-reader.ts'
import { CARD_FILE } from '@/lib/dataset/manifest.ts'
import type { DatasetProps } from './kind-view.ts'

export async function CardPanel({ dataset: { folder, manifest } }: DatasetProps): Promise<ReactNode> {
  const card = await readFile(join(folder, CARD_FILE), 'utf8').catch(() => manifest.description)
  return (
    <article className="document mx-auto max-w-2xl px-4 py-8">
      {/* An image would be a request to another host. */}
      <Markdown remarkPlugins={[remarkGfm]} disallowedElements={['img']} components={{ h1: 'h2' }}>
        {card.replace(/^---\n[^]*?\n---\n/, '')}
      </Markdown>
      <p className="text-muted border-t pt-3 text-xs">
        {!(await currentReader()) && (
          <>
            In <code>{folder}</code>.{' '}
          </>
        )}
        Content hash <code>{manifest.hash}</code>.
      </p>
    </article>
  )
}
