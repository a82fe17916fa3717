import type { ReactNode } from 'react'
import { ItemForm } from '../item-form.tsx'
import type { ControlProps } from '../item-props.ts'
import { AnchorButtons, HundredButtons } from './score-buttons.tsx'

/** A scale or a choice, answered with one press. */
export function ScoreControl(props: ControlProps): ReactNode {
  const Buttons = props.worksheet.scale.kind === 'slider' ? HundredButtons : AnchorButtons
  return (
    <ItemForm {...props}>
      <Buttons {...props} />
    </ItemForm>
  )
}
