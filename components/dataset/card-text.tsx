import type { ReactNode } from 'react'
import Markdown from 'react-markdown'
import remarkGfm from 'remark-gfm'

/** A dataset's card without its header, and `children` as a line under it. */
export function CardText({ card, children }: { card: string; children: ReactNode }): ReactNode {
  return (
    <article className="document mx-auto max-w-2xl px-4 py-8">
      {/* An image would be a request to another host. */}
      <Markdown remarkPlugins={[remarkGfm]} disallowedElements={['img']} components={{ h1: 'h2' }}>
        {card.replace(/^---\n[^]*?\n---\n/, '')}
      </Markdown>
      <p className="text-muted border-t pt-3 text-xs">{children}</p>
    </article>
  )
}
