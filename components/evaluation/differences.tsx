import { diffArrays } from 'diff'
import type { ReactNode } from 'react'
import { piecesOf } from '@/lib/evaluation/words.ts'

/** A text, with the words marked that another does not have in their place. */
export function Differences({ text, other }: { text: string; other: string }): ReactNode {
  const runs: { text: string; isOwn: boolean }[] = []
  for (const { value, added, removed } of diffArrays(piecesOf(other), piecesOf(text))) {
    if (removed) continue
    const [last, before] = [runs.at(-1), runs.at(-2)]
    // A space that the two happen to share does not break a mark.
    if (added && before?.isOwn && !last!.isOwn && last!.text.trim() === '')
      before.text += runs.pop()!.text + value.join('')
    else runs.push({ text: value.join(''), isOwn: added })
  }
  return runs.map((run, index) => (run.isOwn ? <mark key={index}>{run.text}</mark> : run.text))
}
