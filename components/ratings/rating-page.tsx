import { lazy, type ReactNode } from 'react'
import { ScoreControl } from './controls/score-control.tsx'
import type { ItemProps } from './item-props.ts'
import { PairTexts } from './pair-texts.tsx'
import { Sheet, type SheetProps } from './sheet.tsx'

const FullPage = lazy(() => import('./full-page.tsx'))

const PlainForm = (props: ItemProps): ReactNode => <ScoreControl {...props} Texts={PairTexts} />

/** An annotator's page. Single items that are answered with one press load none of the other controls. */
export function RatingPage(props: SheetProps): ReactNode {
  const { scale, items } = props.worksheet
  const isPlain = ['points', 'slider', 'choice'].includes(scale.kind) && !items.at(-1)?.place
  return isPlain ? <Sheet {...props} Form={PlainForm} /> : <FullPage {...props} />
}
