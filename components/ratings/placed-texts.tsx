import { clsx } from 'clsx'
import { createContext, type ReactNode, use, useEffect, useRef } from 'react'
import { Passage } from '@/components/ui/passage.tsx'
import { groupBy } from '@/lib/base/collections.ts'
import { isDone, type Rating, type ShownItem } from '@/lib/ratings/campaign.ts'
import type { TextsProps } from './item-props.ts'
import { errorLayers, type Layer, MarkedText } from './marked-text.tsx'
import { PairTexts } from './pair-texts.tsx'
import { SideCard } from './side-card.tsx'

/** An item with its position in the worksheet. */
export type Placed = ShownItem & { position: number }

/** The rows of the current item's page, each with its translations, and where those of the current row differ. */
export const PageContext = createContext<{ rows: Placed[][]; differences: Layer[][] }>({
  rows: [],
  differences: [],
})

export function rowsOfPage(items: readonly ShownItem[], page: number | undefined): Placed[][] {
  const own = items.flatMap((item, position) =>
    item.place && item.place.page === page ? { ...item, position } : [],
  )
  return [...groupBy(own, ({ place }) => place!.row).values()]
}

const verdictOf = (rating: Rating | undefined): string =>
  !isDone(rating) ? 'not rated' : rating!.cannotJudge ? 'cannot judge' : `rated ${rating!.score ?? ''}`.trim()

/** Another row of the document, which leads to its item. */
function OtherRow({ row, of: { ratingAt, onGo, item } }: { row: Placed[]; of: TextsProps }): ReactNode {
  const { source, translation, position, place } =
    row.find((other) => other.place!.column === item.place!.column) ?? row[0]!
  const rating = ratingAt(position)
  return (
    <li className="hover:bg-wash relative rounded-md px-3 py-1 sm:px-5">
      <div className={clsx('grid gap-x-13', source && 'md:grid-cols-2')}>
        {source && (
          <Passage language={source.language} className="text-muted">
            {source.text}
          </Passage>
        )}
        <Passage language={translation.language}>
          <MarkedText text={translation.text} layers={errorLayers(rating)} />
        </Passage>
      </div>
      <button
        type="button"
        tabIndex={-1}
        className="text-muted text-xs after:absolute after:inset-0"
        onClick={() => onGo(position)}
      >
        Row {place!.row + 1}, {verdictOf(rating)}
      </button>
    </li>
  )
}

function SideBySide({ row, of }: { row: Placed[]; of: TextsProps }): ReactNode {
  const { item, source, translation, ratingAt, onGo, children } = of
  const { differences } = use(PageContext)
  return (
    <>
      {item.source && (
        <div
          tabIndex={0}
          role="group"
          aria-label="The source of these translations"
          className="top-10 z-5 max-h-[26svh] overflow-y-auto rounded-lg shadow-sm [@media(min-height:30rem)]:sticky"
        >
          <SideCard title="Source" side={item.source}>
            {source}
          </SideCard>
        </div>
      )}
      <p className="text-muted text-xs">
        Rate the framed one. <b className="text-accent font-semibold">These words</b> differ from the other
        translations, and need not be wrong.
      </p>
      <div className="grid gap-2 sm:gap-3 md:grid-cols-[repeat(auto-fit,minmax(19rem,1fr))]">
        {row.map(({ key, translation: side, position }, index) => {
          const isCurrent = key === item.key
          const layers = [...differences[index]!, ...errorLayers(ratingAt(position))]
          return (
            <div
              key={key}
              aria-current={isCurrent}
              className={clsx(
                'relative grid scroll-mt-[calc(26svh+3rem)] scroll-mb-56 rounded-lg',
                isCurrent && 'ring-accent ring-2',
              )}
            >
              <SideCard title={`Translation ${index + 1}`} side={side}>
                {(isCurrent && translation) || (
                  <Passage language={side.language} className="text-base sm:text-lg">
                    <MarkedText text={side.text} layers={layers} />
                  </Passage>
                )}
                {!isCurrent && (
                  <button
                    type="button"
                    tabIndex={-1}
                    className="text-muted text-xs after:absolute after:inset-0"
                    onClick={() => onGo(position)}
                  >
                    Translation {index + 1}, {verdictOf(ratingAt(position))}
                  </button>
                )}
              </SideCard>
            </div>
          )
        })}
      </div>
      {children}
    </>
  )
}

/** An item among the other rows of its document, and the other translations of its row. */
export function PlacedTexts(props: TextsProps): ReactNode {
  const { worksheet, item } = props
  const { rows } = use(PageContext)
  const list = useRef<HTMLOListElement>(null)
  useEffect(() => {
    const current = [...list.current!.querySelectorAll('[aria-current=true]')].at(-1)
    current?.scrollIntoView({ block: 'nearest' })
  }, [item.key])
  return (
    <ol ref={list} aria-label="The text, in order" className="flex flex-col gap-1">
      {rows.map((row, index) =>
        index === item.place!.row ? (
          <li
            key="current"
            aria-current
            className="my-1 flex scroll-mt-14 scroll-mb-56 flex-col gap-2 sm:gap-3"
          >
            {worksheet.sideBySide ? <SideBySide row={row} of={props} /> : <PairTexts {...props} />}
          </li>
        ) : (
          <OtherRow key={index} row={row} of={props} />
        ),
      )}
    </ol>
  )
}
