import { ChevronDown, ChevronUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'

export function goToLine(line: number | undefined): void {
  if (line) changeUrl({ line: String(line) }, 'replace')
}

/** The nearest of some lines after or before the current one, going round at the ends. */
export function lineFrom(lines: readonly number[], current: number, backwards: boolean): number | undefined {
  return backwards
    ? (lines.findLast((line) => line < current) ?? lines.at(-1))
    : (lines.find((line) => line > current) ?? lines[0])
}

interface LineStepperProps {
  lines: readonly number[]
  current: number
  /** What one of the lines is, as in "Next match". */
  name: string
  children: ReactNode
}

export function LineStepper({ lines, current, name, children }: LineStepperProps): ReactNode {
  return (
    <div className="flex items-center">
      <span role="status" className="text-muted me-1 whitespace-nowrap tabular-nums">
        {lines.includes(current) && `${lines.indexOf(current) + 1} of `}
        {children}
      </span>
      {[true, false].map((backwards) => (
        <Button
          key={String(backwards)}
          look="quiet"
          className="px-1.5!"
          aria-label={`${backwards ? 'Previous' : 'Next'} ${name}`}
          disabled={lines.length === 0}
          onClick={() => goToLine(lineFrom(lines, current, backwards))}
        >
          {backwards ? <ChevronUp aria-hidden /> : <ChevronDown aria-hidden />}
        </Button>
      ))}
    </div>
  )
}
