import type { ComponentType, ReactNode } from 'react'
import type { Worksheet } from '@/lib/ratings/annotator.ts'
import type { Rating, ShownItem } from '@/lib/ratings/campaign.ts'
import type { Layer } from './marked-text.tsx'

/** What the page gives the form of its current item. */
export interface ItemProps {
  worksheet: Worksheet
  position: number
  item: ShownItem
  rating: Rating
  ratingAt: (position: number) => Rating | undefined
  /** Changes these fields of this item's rating, and stays on it. */
  onNote: (change: Rating) => void
  /** Rates this item, and moves on. */
  onRate: (verdict: Pick<Rating, 'score' | 'done' | 'cannotJudge'>) => void
  onClear: () => void
  onGo: (position: number) => void
}

export interface TextsProps extends ItemProps {
  /** What stands in for each plain text. */
  source?: ReactNode
  translation?: ReactNode
  /** What belongs under the item. */
  children: ReactNode
}

/** What a kind of question's control is given. */
export interface ControlProps extends ItemProps {
  /** Lays out the item's texts, alone or among their neighbours. */
  Texts: ComponentType<TextsProps>
  /** Where the translation differs from those beside it. */
  differences?: Layer[]
}
