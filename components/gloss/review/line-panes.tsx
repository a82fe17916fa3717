import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { languageName } from '@/lib/base/languages.ts'

/** Scrolls by itself, and keeps its lit words in view. */
function Pane({ language, children }: { language: string; children: ReactNode }): ReactNode {
  const pane = useRef<HTMLDivElement>(null)
  const shown = useRef<string>(undefined)
  useLayoutEffect(() => {
    const element = pane.current!
    const reveal = (): void => {
      const lit = element.querySelector('[data-lit]')?.getBoundingClientRect()
      const { top, bottom } = element.getBoundingClientRect()
      if (lit && (lit.top < top || lit.bottom > bottom))
        element.scrollTop += (lit.top + lit.bottom - top - bottom) / 2
    }
    // A save draws the page again, and must not undo the reviewer's own scrolling.
    const lit = element.querySelector<HTMLElement>('[data-lit]')
    const place = `${lit?.dataset.term} ${lit?.offsetTop} ${element.clientHeight}`
    if (place !== shown.current) reveal()
    shown.current = place
    // The text reflows when its font arrives.
    if (document.fonts.status === 'loading') void document.fonts.ready.then(reveal)
  })
  return (
    <section
      aria-label={languageName(language)}
      className="flex min-h-16 min-w-0 flex-col md:min-h-0 md:flex-1"
    >
      <h3 className="text-muted text-xs">{languageName(language)}</h3>
      <div ref={pane} tabIndex={0} className="-mx-1 min-h-0 overflow-y-auto px-1">
        {children}
      </div>
    </section>
  )
}

interface LinePanesProps {
  language: string
  heading: ReactNode
  english: ReactNode
  twi: ReactNode
}

/** A line in both languages. However long it is, both sides and the buttons stay on one screen. */
export function LinePanes({ language, heading, english, twi }: LinePanesProps): ReactNode {
  return (
    <div className="bg-surface flex min-h-0 flex-col gap-2 rounded-lg border px-3 py-2 sm:gap-3 sm:p-4">
      <div aria-live="polite" aria-atomic data-testid="term" className="border-b pb-2 sm:pb-3">
        {heading}
      </div>
      <div className="flex min-h-0 flex-col gap-x-8 gap-y-2 md:flex-row">
        <Pane language="en">{english}</Pane>
        <Pane language={language}>{twi}</Pane>
      </div>
    </div>
  )
}
