import type { ReactNode } from 'react'
import { Marked } from '@/components/ui/marked.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { counted } from '@/lib/base/format.ts'
import type { ReaderColumn } from './columns.ts'

interface UnalignedTextProps {
  column: ReaderColumn
  source: ReaderColumn
  current: number
  expression?: RegExp
}

/** A text whose lines cannot be paired with the source's, set beside the others without pretending that they can. */
export function UnalignedText({ column, source, current, expression }: UnalignedTextProps): ReactNode {
  return (
    <section aria-label={`${column.label}, not aligned`} className="min-w-44 flex-1 border-s">
      <h2 className="bg-surface sticky top-0 truncate border-b px-3 py-1.5 font-medium">{column.label}</h2>
      <p className="bg-warn-wash text-warn px-3 py-2 text-xs">
        Not aligned: it has {counted(column.lines.length, 'line')}, and the {source.label} has{' '}
        {source.lines.length}.
      </p>
      {column.lines.map((line, index) => (
        <Passage
          key={index}
          language={column.language}
          aria-current={index + 1 === current ? 'location' : undefined}
          className="aria-[current]:bg-accent-wash scroll-mt-20 px-3 py-2"
        >
          <Marked text={line} expression={expression} />
        </Passage>
      ))}
    </section>
  )
}
