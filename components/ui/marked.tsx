import type { ReactNode } from 'react'

/** Text with some spans of it highlighted. They are in order, and do not overlap. */
export function Highlighted({
  text,
  spans,
}: {
  text: string
  spans: [start: number, end: number][]
}): ReactNode {
  const parts = spans.flatMap(([start, end], index) => [
    text.slice(spans[index - 1]?.[1] ?? 0, start),
    <mark key={start}>{text.slice(start, end)}</mark>,
  ])
  return [...parts, text.slice(spans.at(-1)?.[1] ?? 0)]
}

/** Text with each match of a global expression highlighted. */
export function Marked({ text, expression }: { text: string; expression?: RegExp }): ReactNode {
  if (!expression) return text
  const matches = [...text.matchAll(expression)].filter(([found]) => found)
  return (
    <Highlighted text={text} spans={matches.map(({ index, 0: found }) => [index, index + found.length])} />
  )
}
