import type { ReactNode } from 'react'
import { Checkbox, Field as Labelled } from '@/components/ui/field.tsx'
import { PathControl } from './path-control.tsx'
import { type ControlProps, ValueList } from './value-list.tsx'

function SingleControl({ field, values: [value = ''], onChange }: ControlProps): ReactNode {
  const { choices, required, type } = field
  const fallback = String(field.default ?? '')
  if (!choices) {
    return (
      <input
        className="control"
        type={type === 'number' ? 'number' : 'text'}
        step={type === 'number' ? 'any' : undefined}
        required={required}
        value={value}
        placeholder={fallback}
        onChange={({ target }) => onChange([target.value])}
      />
    )
  }
  return (
    <select
      className="control"
      required={required}
      value={value || fallback}
      onChange={({ target }) => onChange([target.value])}
    >
      {!fallback && <option value="">{required ? 'Choose one' : 'Not set'}</option>}
      {choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  )
}

function Choices({ field, values, onChange }: ControlProps): ReactNode {
  const chosen = values.length > 0 ? values : [field.default ?? []].flat().map(String)
  return field.choices?.map((choice) => (
    <Checkbox
      key={choice}
      label={choice}
      checked={chosen.includes(choice)}
      onChange={({ target }) =>
        onChange(target.checked ? [...chosen, choice] : chosen.filter((other) => other !== choice))
      }
    />
  ))
}

/** The control for one option of a task. Values are held as typed, until the form is sent. */
export function OptionControl(props: ControlProps): ReactNode {
  const { field, values, onChange } = props
  const { label, description } = field
  if (field.type === 'boolean') {
    const checked = (values[0] ?? String(field.default)) === 'true'
    return (
      <div className="col-span-full">
        <Checkbox
          label={label}
          hint={description}
          checked={checked}
          onChange={() => onChange([String(!checked)])}
        />
      </div>
    )
  }
  if (!field.path && !field.many) {
    return (
      <Labelled label={label} hint={description}>
        <SingleControl {...props} />
      </Labelled>
    )
  }
  return (
    <fieldset className={field.path ? 'col-span-full min-w-0' : 'min-w-0'}>
      <legend className="mb-1 font-medium">
        {label}
        {field.path && !field.required && <span className="text-muted font-normal"> (optional)</span>}
      </legend>
      <div className="flex flex-col gap-1">
        {field.path ? (
          <PathControl {...props} />
        ) : field.choices ? (
          <Choices {...props} />
        ) : (
          <ValueList {...props} placeholder={String(field.default ?? '')} />
        )}
        <p className="text-muted text-xs">{description}</p>
      </div>
    </fieldset>
  )
}
