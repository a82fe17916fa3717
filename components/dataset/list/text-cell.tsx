import { clsx } from 'clsx'
import { createContext, type MouseEvent, type ReactNode, useContext, useState } from 'react'
import { Passage } from '@/components/ui/passage.tsx'
import { textLabel } from '@/lib/base/languages.ts'
import type { Dataset, Sample, TextColumn } from '@/lib/dataset/manifest.ts'
import { LISTED_LENGTH, type RowTexts } from '@/lib/query/texts.ts'
import { useRow } from '../use-row.ts'

interface RowState {
  /** Undefined until they have loaded. */
  texts?: RowTexts['texts']
  isWhole: boolean
  /** Absent while every row is shown whole. */
  setWhole?: (isWhole: boolean) => void
}

const Row = createContext<RowState>({ isWhole: false })

/** Lets a row's texts unfold together. */
export function TextsOfRow({ texts, isWhole, children }: RowState & { children: ReactNode }): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false)
  return (
    <Row value={{ texts, isWhole: isWhole || isUnfolded, setWhole: isWhole ? undefined : setUnfolded }}>
      {children}
    </Row>
  )
}

interface TextCellProps {
  dataset: Dataset
  sample: Sample
  text: TextColumn
  /** Among the texts that are shown. */
  index: number
}

/** A text that is longer than the list fetches. */
function WholeText({ dataset, sample, text, start }: TextCellProps & { start: string }): ReactNode {
  const { data: row, error } = useRow(dataset, sample)
  return row ? String(row[text.column]) : `${start}… ${error ? `(${error.message})` : ''}`
}

export function TextCell(props: TextCellProps): ReactNode {
  const { texts, isWhole, setWhole } = useContext(Row)
  const [isCut, setCut] = useState(false)
  if (!texts) return <div className="bg-wash my-1.5 h-3 rounded" />
  const value = texts[props.index] ?? ''
  function watch(element: HTMLElement | null): (() => void) | undefined {
    if (!element) return
    const observer = new ResizeObserver(
      () => isWhole || setCut(element.scrollHeight > element.clientHeight + 1),
    )
    observer.observe(element)
    return () => observer.disconnect()
  }
  function toggle({ currentTarget }: MouseEvent): void {
    // A row that folds from its far end would otherwise be left out of sight.
    if (isWhole) currentTarget.closest('[role=row]')!.querySelector('a')!.scrollIntoView({ block: 'nearest' })
    setWhole!(!isWhole)
  }
  return (
    <>
      <p className="text-muted text-xs md:hidden">{textLabel(props.text)}</p>
      <Passage
        ref={watch}
        language={props.text.language}
        className={clsx('max-w-prose', !isWhole && 'line-clamp-5')}
      >
        {isWhole && value.length >= LISTED_LENGTH ? <WholeText {...props} start={value} /> : value}
      </Passage>
      {isCut && setWhole && (
        <button type="button" aria-expanded={isWhole} onClick={toggle} className="link min-h-6 text-xs">
          {isWhole ? 'Less' : 'More'}
        </button>
      )}
    </>
  )
}
