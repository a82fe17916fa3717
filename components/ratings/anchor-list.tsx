import type { ReactNode } from 'react'
import type { Scale } from '@/lib/ratings/scales.ts'

export function AnchorList({ scale, className }: { scale: Scale; className: string }): ReactNode {
  return (
    <ul className={className}>
      {scale.anchors.map(({ score, label, meaning }) => (
        <li key={score}>
          <b className="font-semibold">
            {score} {label}.
          </b>{' '}
          {meaning}
        </li>
      ))}
    </ul>
  )
}
