import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import type { TextsProps } from './item-props.ts'
import { SideCard } from './side-card.tsx'

/** One source beside one translation. */
export function PairTexts({
  worksheet: { scale },
  item,
  source,
  translation,
  children,
}: TextsProps): ReactNode {
  return (
    <>
      {/* A screen reader reads each new item out. Where words are marked, it would do so at every mark. */}
      <div
        aria-live={translation ? 'off' : 'polite'}
        aria-atomic
        className={clsx('grid gap-2 sm:gap-3', item.source && 'md:grid-cols-2', !item.place && 'md:min-h-60')}
      >
        {item.source && (
          <SideCard title="Source" side={item.source} foldAt={scale.level === 'interval' ? '28svh' : '42svh'}>
            {source}
          </SideCard>
        )}
        <SideCard title={item.source ? 'Translation' : 'Text'} side={item.translation}>
          {translation}
        </SideCard>
      </div>
      {children}
    </>
  )
}
