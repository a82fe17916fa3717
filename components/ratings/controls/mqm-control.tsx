import { type ReactNode, useMemo, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Words } from '@/components/ui/passage.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { onKey, onSingleClick } from '@/components/workspace/answers/presses.ts'
import { counted } from '@/lib/base/format.ts'
import { MAX_ERRORS, type MqmError, type ShownItem } from '@/lib/ratings/campaign.ts'
import { leafOf, MQM_SEVERITIES, sideOf } from '@/lib/ratings/mqm.ts'
import { piecesOf, type Stretch, trimmed } from '@/lib/ratings/spans.ts'
import { ItemForm } from '../item-form.tsx'
import type { ControlProps } from '../item-props.ts'
import { errorLayers } from '../marked-text.tsx'
import { SEVERITY_STYLES } from '../severity.ts'
import { DONE_KEY, DoneButton } from './done-button.tsx'
import { MqmPalette } from './mqm-palette.tsx'
import { SELECTED, WordToolbar } from './word-toolbar.tsx'

type Side = MqmError['side']
type Selection = Stretch & { side: Side }

const LABELS = { source: 'Words of the source that are left out', translation: 'Words to mark as errors' }

const enter = (side: Side) => (): void =>
  document.querySelector<HTMLElement>(`[aria-label="${LABELS[side]}"] [tabindex="0"]`)?.focus()

function Quoted({ item, of: { side, start, end } }: { item: ShownItem; of: Selection }): ReactNode {
  const { text, language } = item[side]!
  return <Words language={language}>{[...text].slice(start, end).join('')}</Words>
}

function ErrorList({
  item,
  errors,
  onChange,
}: {
  item: ShownItem
  errors: MqmError[]
  onChange: (errors: MqmError[]) => void
}): ReactNode {
  return (
    <ul aria-label="Errors" aria-live="polite" className="flex flex-col gap-1 not-empty:mt-2">
      {errors.map((error, index) => {
        const { category, severity } = error
        const next = MQM_SEVERITIES[(MQM_SEVERITIES.indexOf(severity) + 1) % MQM_SEVERITIES.length]!
        return (
          <li key={index} className="flex items-center gap-1.5 border-t pt-1">
            <p className="text-muted min-w-0 flex-1">
              <Quoted item={item} of={error} /> <bdi className="text-xs">{leafOf(category)}</bdi>
            </p>
            <Button
              title={`Make it ${next}`}
              onClick={() => onChange(errors.with(index, { ...error, severity: next }))}
            >
              <span className={SEVERITY_STYLES[severity]}>{severity}</span>
            </Button>
            <Button
              look="quiet"
              aria-label={`Remove ${category}`}
              onClick={onSingleClick(() => onChange(errors.toSpliced(index, 1)))}
            >
              Remove
            </Button>
          </li>
        )
      })}
    </ul>
  )
}

/** Words are selected in either text, and then given a category. Only that stores an error. */
export function MqmControl(props: ControlProps): ReactNode {
  const { worksheet, item, rating, differences = [], onNote, onRate } = props
  const categories = worksheet.scale.categories!
  const { errors = [] } = rating
  const [held, hold] = useState<Selection & { key: string }>()
  const selection = held?.key === item.key ? held : undefined
  const pieces = useMemo(
    () => ({ source: piecesOf(item.source!.text, []), translation: piecesOf(item.translation.text, []) }),
    [item],
  )
  const change = (changed: MqmError[]): void => onNote({ errors: changed.length > 0 ? changed : undefined })
  const done = (): void => {
    hold(undefined)
    onRate({ done: true })
  }
  const leave = (): void => {
    hold(undefined)
    document.querySelector<HTMLElement>('[role=toolbar] :focus')?.blur()
  }
  const mark = (category: string, severity: MqmError['severity']): void => {
    const { side, start, end } = selection!
    const others = errors.filter(
      (error) => error.start !== start || error.end !== end || error.category !== category,
    )
    change([...others, { side, start, end, category, severity }])
    hold(undefined)
  }
  useKeys({
    ...onKey(DONE_KEY, done),
    Escape: leave,
    ArrowUp: enter('source'),
    ArrowDown: enter('translation'),
  })

  const toolbar = (side: Side): ReactNode => {
    const select = (stretch: Stretch): void => {
      const words = trimmed(item[side]!.text, stretch)
      hold(words && { ...words, side, key: item.key })
    }
    const selected = selection?.side === side ? [{ ...selection, ...SELECTED }] : []
    return (
      <WordToolbar
        key={item.key}
        label={LABELS[side]}
        side={item[side]!}
        pieces={pieces[side]}
        layers={[...(side === 'translation' ? differences : []), ...errorLayers(rating, side), ...selected]}
        onTap={select}
        onStretch={select}
        onCursor={select}
      />
    )
  }
  const marksSource = categories.some((category) => sideOf(category) === 'source')
  const isFull = errors.length >= MAX_ERRORS
  return (
    <ItemForm
      {...props}
      source={marksSource && toolbar('source')}
      translation={
        <>
          {toolbar('translation')}
          <ErrorList item={item} errors={errors} onChange={change} />
        </>
      }
      tools={
        <p className="text-muted">
          Tap a word, or drag over several, then choose a category.
          {marksSource && ' Mark what is left out in the source.'}{' '}
          <span className="pointer-coarse:hidden">
            By keyboard: Down enters the translation{marksSource && ' and Up the source'}, Left and Right
            move, Shift takes more, and Esc leaves.
          </span>
        </p>
      }
      prompt={
        selection && (
          <div className="flex items-center gap-1.5">
            <p id="question" className="me-auto min-w-0 truncate font-medium">
              What is wrong with <Quoted item={item} of={selection} />
            </p>
            <Button aria-keyshortcuts="Escape" onClick={onSingleClick(leave)}>
              Cancel
            </Button>
          </div>
        )
      }
    >
      {selection && isFull && <p>An item takes at most {MAX_ERRORS} errors.</p>}
      {selection && !isFull && <MqmPalette categories={categories} side={selection.side} onChoose={mark} />}
      {!selection && (
        <DoneButton onDone={done}>
          {errors.length > 0 ? `Done, with ${counted(errors.length, 'error')}` : 'No errors'}
        </DoneButton>
      )}
    </ItemForm>
  )
}
