import { ArrowLeft } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { MAX_EXAMPLES } from '@/lib/evaluation/pages.ts'
import { PARAMETERS, useHref } from './use-choice.ts'

const FIRST_SHOWN = 10
const MORE_SHOWN = 20

/** Leads from a closer view to the ranking. It takes the focus, since the link that led here is gone. */
export function BackToRanking(): ReactNode {
  const link = useRef<HTMLAnchorElement>(null)
  useEffect(() => link.current?.focus(), [])
  const { pair, word, flag, flagged } = PARAMETERS
  const href = useHref()({ [pair]: '', [word]: '', [flag]: '', [flagged]: '' })
  return (
    <Link ref={link} href={href} prefetch={false} className="link flex w-fit items-center gap-1 py-1">
      <ArrowLeft aria-hidden className="size-4" /> The ranking
    </Link>
  )
}

/** How many examples to ask for, and a button for more where a list has that many. */
export function useSize(): [size: number, moreOf: (total: number) => ReactNode] {
  const [size, setSize] = useState(FIRST_SHOWN)
  const moreOf = (total: number): ReactNode =>
    size < Math.min(total, MAX_EXAMPLES) && (
      <Button
        look="quiet"
        className="self-start"
        onClick={() => setSize(Math.min(MAX_EXAMPLES, size + MORE_SHOWN))}
      >
        Show more
      </Button>
    )
  return [size, moreOf]
}
