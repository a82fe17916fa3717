import type { ReactNode } from 'react'
import type { StepAction } from './step-actions.tsx'

export interface Step {
  title: string
  lead: string
  /** True, or what the badge says in place of a plain "Done". */
  done?: boolean | string
  /** The study can reach a verdict without it. */
  optional?: boolean
  /** What must come first. */
  waitsFor?: string | false
  /** Its last job's result stays on show until the step is done, since it says why items failed. */
  keepsResult?: boolean
  body?: ReactNode
  /** The first is the one to press. */
  actions?: StepAction[]
  links?: { label: string; href: string; download?: boolean }[]
}
