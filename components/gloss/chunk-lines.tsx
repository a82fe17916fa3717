'use client'

import { type ReactNode, useId, useState } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { Notice } from '@/components/ui/status.tsx'
import type { ShownChunk } from '@/lib/gloss/browse.ts'
import { TermFacts } from './term-facts.tsx'
import { type Line, linesOfChunk, type TermSide, TermText } from './term-text.tsx'

interface ChunkProps {
  chunk: ShownChunk
  language: string
}

function LineRow({ chunk, language, line }: ChunkProps & { line: Line }): ReactNode {
  const [hovered, setHovered] = useState<string>()
  const [focused, setFocused] = useState<string>()
  const term = line.terms.find(({ key }) => key === (hovered ?? focused))
  const tooltip = useId()
  const sideOf = (side: TermSide): ReactNode => (
    <TermText
      chunk={chunk}
      line={line}
      side={side}
      lit={term ? [term.key] : (chunk.matches ?? [])}
      propsOf={({ key }) => ({
        // One stop a term is enough, since both its sides light up.
        tabIndex: side === 'english' ? 0 : -1,
        'aria-describedby': key === term?.key ? tooltip : undefined,
        onPointerEnter: () => setHovered(key),
        onPointerLeave: () => setHovered(undefined),
        onFocus: () => setFocused(key),
        onBlur: () => setFocused(undefined),
        onKeyDown: (event) => event.key === 'Escape' && setFocused(undefined),
      })}
    />
  )
  return (
    <div className="relative grid gap-x-8 gap-y-1 py-1.5 text-[0.9375rem] md:grid-cols-2">
      <Passage language="en">{sideOf('english')}</Passage>
      <Passage language={language} className="max-md:border-s-2 max-md:ps-3">
        {sideOf('twi')}
      </Passage>
      {term && (
        <div
          id={tooltip}
          role="tooltip"
          className="bg-surface border-edge/60 pointer-events-none absolute top-full z-10 max-w-full rounded-md border px-3 py-1.5 text-sm shadow-lg md:start-1/2 md:-translate-x-1/2"
        >
          <TermFacts chunk={chunk} term={term} language={language} />
        </div>
      )}
    </div>
  )
}

export function ChunkBadges({ chunk }: { chunk: ShownChunk }): ReactNode {
  return (
    <>
      <Badge>{chunk.split}</Badge>
      {chunk.overLimit && <Badge tone="warn">Over the token limit</Badge>}
      {chunk.lookAlikes && <Badge tone="warn">Look-alike letters</Badge>}
    </>
  )
}

/** A chunk side by side, line by line. Where filters ask for certain terms, only their lines are shown. */
export function ChunkLines({ chunk, language }: ChunkProps): ReactNode {
  const { matches, problems } = chunk
  const lines = linesOfChunk(chunk).filter(
    ({ terms }) => !matches || terms.some(({ key }) => matches.includes(key)),
  )
  return (
    <>
      {lines.map((line) => (
        <LineRow
          key={`${line.english.start} ${line.twi.start}`}
          chunk={chunk}
          language={language}
          line={line}
        />
      ))}
      {problems.length > 0 && (
        <div className="py-1.5">
          <Notice tone="warn" title="This row breaks an invariant">
            {problems.join('\n')}
          </Notice>
        </div>
      )}
    </>
  )
}
