import { clsx } from 'clsx'
import { type ReactNode, useState } from 'react'
import { Passage } from '@/components/ui/passage.tsx'
import { knownLanguageName } from '@/lib/base/languages.ts'
import type { ShownText } from '@/lib/ratings/campaign.ts'
import { Folded } from './folded.tsx'

interface SideCardProps {
  title: string
  side: ShownText
  /** On a phone, a text is folded at this height, so that what follows it begins on the first screen. */
  foldAt?: string
  /** Stands in for the plain text. */
  children?: ReactNode
}

/** A source or a translation, between its neighbours if it has any. Until asked for, a phone hides those, and a wider screen shows their nearest lines. */
export function SideCard({
  title,
  side: { text, language, before, after },
  foldAt,
  children,
}: SideCardProps): ReactNode {
  const [showsContext, setShowsContext] = useState(false)
  const name = knownLanguageName(language)
  const hasContext = Boolean(before?.trim() || after?.trim())
  const passage = (
    <Passage language={language} className="text-base sm:text-lg">
      {text}
    </Passage>
  )
  const context = (neighbour: string | undefined, className?: string): ReactNode =>
    neighbour?.trim() && (
      <div
        role="note"
        aria-label="Context, not to be rated"
        className={clsx(
          !showsContext && ['max-h-12 flex-col overflow-hidden max-md:hidden md:flex', className],
        )}
      >
        <Passage language={language} className="text-muted leading-6!">
          {neighbour}
        </Passage>
      </div>
    )
  return (
    <section
      aria-label={title}
      className="bg-surface flex min-w-0 flex-col gap-2 rounded-lg border p-3 sm:p-5"
    >
      <div className="text-muted flex items-baseline justify-between gap-2 text-xs">
        <p>
          <span className="font-semibold">{title}</span>
          {name && ` · ${name}`}
        </p>
        {hasContext && (
          <>
            <p className="ms-auto max-md:hidden">Judge only the shaded sentence</p>
            <button type="button" className="link -m-2 p-2" onClick={() => setShowsContext(!showsContext)}>
              {showsContext ? 'Less' : 'More'} context
            </button>
          </>
        )}
      </div>
      {context(before, 'justify-end')}
      <div className={clsx(hasContext && 'bg-accent-wash -mx-2 rounded-md px-2 py-1')}>
        {!text.trim() && <p className="text-muted italic">This text is empty.</p>}
        {foldAt ? (
          <Folded key={text} maxHeight={foldAt}>
            {children || passage}
          </Folded>
        ) : (
          children || passage
        )}
      </div>
      {context(after)}
    </section>
  )
}
