import { type ComponentType, type ReactNode, useMemo } from 'react'
import type { QuestionKind } from '@/lib/ratings/scales.ts'
import { EditControl } from './controls/edit-control.tsx'
import { MqmControl } from './controls/mqm-control.tsx'
import { ScoreControl } from './controls/score-control.tsx'
import { SpanControl } from './controls/span-control.tsx'
import { differencesAmong } from './differences.ts'
import type { ControlProps, ItemProps } from './item-props.ts'
import { PairTexts } from './pair-texts.tsx'
import { PageContext, PlacedTexts, rowsOfPage } from './placed-texts.tsx'
import { Sheet, type SheetProps } from './sheet.tsx'

const CONTROLS: Record<QuestionKind, ComponentType<ControlProps>> = {
  points: ScoreControl,
  slider: ScoreControl,
  choice: ScoreControl,
  spans: SpanControl,
  mqm: MqmControl,
  edit: EditControl,
}

function FullForm(props: ItemProps): ReactNode {
  const {
    worksheet: { items, scale },
    item: { key, place },
  } = props
  const [page, rowNumber = 0] = [place?.page, place?.row]
  const { rows, differences } = useMemo(() => {
    const rows = rowsOfPage(items, page)
    const texts = rows[rowNumber]?.map(({ translation }) => translation.text) ?? []
    return { rows, differences: differencesAmong(texts) }
  }, [items, page, rowNumber])
  const Control = CONTROLS[scale.kind]
  const own = differences[rows[rowNumber]?.findIndex((other) => other.key === key) ?? 0]
  return (
    <PageContext value={{ rows, differences }}>
      <Control {...props} Texts={place ? PlacedTexts : PairTexts} differences={own} />
    </PageContext>
  )
}

/** Every control and layout. It is loaded whole before the first item, so that none is missed offline. */
export default function FullPage(props: SheetProps): ReactNode {
  return <Sheet {...props} Form={FullForm} />
}
