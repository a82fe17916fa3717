import { type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { Sign } from '@/components/ui/sign.tsx'
import { Empty } from '@/components/ui/status.tsx'

export interface Position {
  /** From 0. The queue's length stands for its end. */
  position: number
  goTo: (position: number) => void
  /** The next place that is still to be answered, going round at the end. */
  nextOpen: number
}

/** Where a person is in a queue, starting at the first of the `open` places. */
export function usePosition(open: readonly number[], length: number, ready: boolean): Position {
  const [chosen, goTo] = useState<number>()
  const position = chosen ?? open[0] ?? length
  // Once the browser's own answers are known, the place is fixed: another tab's work must not change it.
  if (ready && chosen === undefined) goTo(position)
  const nextOpen =
    open.find((other) => other > position) ?? open.find((other) => other !== position) ?? length
  return { position, goTo, nextOpen }
}

interface StepperProps {
  position: number
  length: number
  onStep: (by: number) => void
}

export function Stepper({ position, length, onStep }: StepperProps): ReactNode {
  return (
    <>
      <Button className="ms-auto" aria-label="Back" disabled={position === 0} onClick={() => onStep(-1)}>
        <Key>
          <Sign>←</Sign>
        </Key>{' '}
        <span className="max-[26rem]:hidden">Back</span>
      </Button>
      <Button aria-label="Next" disabled={position >= length} onClick={() => onStep(1)}>
        <span className="max-[26rem]:hidden">Next</span>{' '}
        <Key>
          <Sign>→</Sign>
        </Key>
      </Button>
    </>
  )
}

export function NotAllSaved({ done }: { done: 'rated' | 'judged' }): ReactNode {
  return (
    <Empty title={`All ${done}, but not all saved yet`}>
      Keep this page open, or open it again in this browser when you have a connection.
    </Empty>
  )
}
