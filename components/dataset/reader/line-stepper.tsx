import { ChevronDown, ChevronUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { goTo, indexOfStop, type Stop, stopFrom } from './stops.ts'

interface LineStepperProps {
  stops: readonly Stop[]
  current: Stop
  /** What one of the lines is, as in "Next match". */
  name: string
  children: ReactNode
}

export function LineStepper({ stops, current, name, children }: LineStepperProps): ReactNode {
  const index = indexOfStop(stops, current)
  return (
    <div className="flex items-center">
      <span role="status" className="text-muted me-1 whitespace-nowrap tabular-nums">
        {index >= 0 && `${index + 1} of `}
        {children}
      </span>
      {[true, false].map((backwards) => (
        <Button
          key={String(backwards)}
          look="quiet"
          className="px-1.5!"
          aria-label={`${backwards ? 'Previous' : 'Next'} ${name}`}
          disabled={stops.length === 0}
          onClick={() => goTo(stopFrom(stops, current, backwards))}
        >
          {backwards ? <ChevronUp aria-hidden /> : <ChevronDown aria-hidden />}
        </Button>
      ))}
    </div>
  )
}
