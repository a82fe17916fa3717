import { type FormEvent, type KeyboardEvent, type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import type { Decision } from '@/lib/audit/decisions.ts'
import type { ListedUnit } from '@/lib/audit/review.ts'
import { textAttributes, textLabel } from '@/lib/base/languages.ts'
import type { TextColumn } from '@/lib/dataset/manifest.ts'

interface UnitEditorProps {
  unit: ListedUnit
  texts: TextColumn[]
  edits?: Decision['texts']
  onSave: (decision: Decision) => void
  onCancel: () => void
}

export function UnitEditor({ unit, texts, edits, onSave, onCancel }: UnitEditorProps): ReactNode {
  const [typed, setTyped] = useState(texts.map(({ column }, side) => edits?.[column] ?? unit.texts[side]!))
  const atFault = unit.findings.find(({ column }) => column)?.column ?? texts.at(-1)!.column
  function save(event: FormEvent): void {
    event.preventDefault()
    const changed = texts.flatMap(({ column }, side) =>
      typed[side] === unit.texts[side] ? [] : [[column, typed[side]]],
    )
    if (changed.length > 0) onSave({ verdict: 'edit', texts: Object.fromEntries(changed) })
    else if (edits) onSave({})
    else onCancel()
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Escape') onCancel()
    if (event.key !== 'Enter' || event.shiftKey) return
    event.preventDefault()
    event.currentTarget.form!.requestSubmit()
  }
  return (
    <form onSubmit={save} className="grid gap-x-6 gap-y-2 md:grid-cols-2">
      {texts.map((text, side) => (
        <textarea
          key={text.column}
          {...textAttributes(text.language)}
          aria-label={textLabel(text)}
          autoFocus={text.column === atFault}
          required={unit.texts[side] !== ''}
          className="control passage field-sizing-content min-h-16 w-full"
          value={typed[side]}
          onKeyDown={onKeyDown}
          onChange={({ target: { value } }) =>
            setTyped(typed.with(side, unit.line ? value.replaceAll('\n', ' ') : value))
          }
        />
      ))}
      <div className="col-span-full flex justify-end gap-2">
        <Button onClick={onCancel}>Cancel</Button>
        <Button type="submit" look="primary">
          Save <Key>Enter</Key>
        </Button>
      </div>
    </form>
  )
}
